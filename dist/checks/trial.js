"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tryChecksAtStart = tryChecksAtStart;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const platform_js_1 = require("../base/platform.js");
const text_js_1 = require("../base/text.js");
const run_js_1 = require("../git/run.js");
const worktree_js_1 = require("../git/worktree.js");
const loop_js_1 = require("../loop/loop.js");
const values_js_1 = require("../loop/values.js");
const openings_js_1 = require("../sandbox/openings.js");
const baseline_js_1 = require("./baseline.js");
const managers_js_1 = require("./managers.js");
const results_js_1 = require("./results.js");
const run_js_2 = require("./run.js");
const site_js_1 = require("./site.js");
const PACKAGES = /(?:^|\/)(?:node_modules|\.?venv|\.pnp\.cjs)\/?$/;
async function tryChecksAtStart(loop, origin, signal) {
    const start = (0, loop_js_1.lastGoodFiles)(loop);
    if (!start)
        return [];
    const notices = [];
    const checks = loop.settings.verify.filter(({ final }) => !(final && loop.worker));
    for (const check of checks.filter((each) => !(0, results_js_1.storedResult)(loop, each, start.tree, 'baseline').find(loop))) {
        let here = await runHere(loop, check, signal);
        if (!here.passed && origin !== loop.folder)
            here = await compareWithOrigin(loop, check, here, origin, signal);
        if (!here.passed)
            await ensureFailsOutside(loop, check, here, signal);
        if (!here.passed && loop.own_checks.includes(check.run))
            notices.push(redOwnCheck(here));
        (0, baseline_js_1.keepBaseline)(loop, check, start, here);
    }
    return notices;
}
const redOwnCheck = (result) => `Warning: ${result.command} fails inside the sandbox before any work (${(0, baseline_js_1.describeResult)(result)}), so it shows less. ` +
    `If it passes for you, start with --verify ${platform_js_1.platform.quote(result.command)}, and Ralph says what to --open.`;
const runHere = (loop, check, signal) => (0, baseline_js_1.runBaseline)((0, baseline_js_1.contextOf)(loop, signal), check).catch((error) => {
    throw signal.aborted ? interruption() : error;
});
async function compareWithOrigin(loop, check, first, origin, signal) {
    const timeout = (0, values_js_1.milliseconds)(loop.settings.verify_timeout);
    const there = await (0, run_js_2.runUnrecorded)(check, (0, site_js_1.siteOf)({ ...loop, folder: origin, worker: undefined }), { timeout, signal });
    if (signal.aborted)
        throw interruption();
    if (!there.passed && !(lacksSomething(first) && !lacksSomething(there)))
        return first;
    const here = first.timedOut ? first : await runHere(loop, check, signal);
    if (here.passed)
        return here;
    const how = there.passed
        ? 'passes in your folder and fails in a new worktree'
        : 'runs in your folder, and cannot in a new worktree';
    const lines = [`The check "${check.run}" ${how}, so no work could be judged there.`, here.output.trim()];
    throw new errors_js_1.Refusal([...lines, await causeAndFix(loop, origin)].filter(Boolean).join('\n'));
}
async function ensureFailsOutside(loop, check, inside, signal) {
    if (!loop.sandbox?.trusted.includes(check.run) || check.sandbox === false)
        return;
    const timeout = (0, values_js_1.milliseconds)(loop.settings.verify_timeout);
    const outside = await (0, run_js_2.runUnrecorded)({ ...check, sandbox: false }, (0, site_js_1.siteOf)(loop), { timeout, signal });
    if (signal.aborted)
        throw interruption();
    const passes = ({ tests }) => tests?.passed ?? 0;
    if (!outside.passed && passes(outside) <= passes(inside))
        return;
    const openings = (0, openings_js_1.openingsFor)(loop, `${check.run}\n${inside.output}`).map(openings_js_1.asOpenFlag);
    const fix = openings.length > 0
        ? `This may be what it needs: ${openings.join(' ')}`
        : 'Let through what it needs with --open read:PATH, write:PATH, host:DOMAIN, port:N or env:NAME';
    const lead = `The check "${check.run}" failed inside the sandbox, so Ralph tried it outside, where it ${outside.passed ? 'passes' : 'passes more tests'}. Inside, it said:`;
    throw new errors_js_1.Refusal([lead, inside.output.trim(), `${fix}\nOr go without a sandbox: --sandbox off`].filter(Boolean).join('\n'));
}
async function causeAndFix({ folder, settings }, origin) {
    const { others, submodules } = await (0, worktree_js_1.notCheckedOut)(origin);
    const emptySubmodules = submodules.filter((path) => (0, locate_js_1.namesIn)((0, node_path_1.join)(folder, path)).length === 0);
    const absent = others.filter((path) => !(0, node_fs_1.existsSync)((0, node_path_1.join)(folder, path)) && !path.startsWith('.claude'));
    const lacking = [...emptySubmodules.map((path) => `the submodule ${path}`), ...absent];
    const sentences = lacking.length > 0 ? [`The worktree lacks ${(0, text_js_1.inert)((0, text_js_1.firstFew)(lacking, 6).join(', '))}.`] : [];
    if (!(await (0, run_js_1.isClean)(origin)))
        sentences.push('It has none of your uncommitted changes: commit those that the check needs.');
    const steps = emptySubmodules.length > 0 ? ['git submodule update --init --recursive'] : [];
    const install = (await (0, managers_js_1.installCommandOf)(folder)) || ((0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'package.json')) && 'npm install');
    if (install && absent.some((path) => PACKAGES.test(path)))
        steps.push(install);
    const example = steps.length > 0 ? steps.join(' && ') : `cp -R "$RALPH_ORIGIN/${exampleAmong(absent)}" .`;
    const lead = settings.setup ? 'Make --setup provide what the check needs' : 'Prepare each worktree with --setup';
    return [...sentences, `${lead}, as in: --setup '${example}'`].join(' ');
}
const exampleAmong = (paths) => paths.map((path) => path.replace(/\/$/, '')).find((path) => /^[\w.-]+$/.test(path)) ?? 'FILE';
const lacksSomething = ({ problems }) => problems?.missing !== undefined;
const interruption = () => new errors_js_1.Refusal('The first run of the checks was interrupted.');
