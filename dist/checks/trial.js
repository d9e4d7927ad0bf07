"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tryChecksAtStart = tryChecksAtStart;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const platform_js_1 = require("../base/platform.js");
const text_js_1 = require("../base/text.js");
const run_js_1 = require("../git/run.js");
const worktree_js_1 = require("../git/worktree.js");
const values_js_1 = require("../loop/values.js");
const confine_js_1 = require("../sandbox/confine.js");
const policy_js_1 = require("../sandbox/policy.js");
const baseline_js_1 = require("./baseline.js");
const managers_js_1 = require("./managers.js");
const results_js_1 = require("./results.js");
const run_js_2 = require("./run.js");
const site_js_1 = require("./site.js");
const PACKAGES = /(?:^|\/)(?:node_modules|\.?venv|\.pnp\.cjs)\/?$/;
async function tryChecksAtStart(loop, origin, signal) {
    const start = loop.work.good ?? loop.work.base;
    if (!start)
        return;
    const checks = loop.settings.verify.filter(({ final }) => !(final && loop.worker));
    for (const check of checks.filter((each) => !(0, results_js_1.storedResult)(loop, each, start.tree, 'baseline').find(loop))) {
        let here = await runHere(loop, check, signal);
        if (!here.passed && origin !== loop.folder)
            here = await compareWithOrigin(loop, check, here, origin, signal);
        if (!here.passed)
            await ensureFailsOutside(loop, check, here, signal);
        (0, baseline_js_1.keepBaseline)(loop, check, start, here);
    }
}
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
    const openings = openingsFor(loop, `${check.run}\n${inside.output}`).map((each) => `--open ${retyped(each)}`);
    const fix = openings.length > 0
        ? `This may be what it needs: ${openings.join(' ')}`
        : 'Let through what it needs with --open read:PATH, write:PATH, host:DOMAIN, port:N or env:NAME';
    const lead = `The check "${check.run}" failed inside the sandbox, so Ralph tried it outside, where it ${outside.passed ? 'passes' : 'passes more tests'}. Inside, it said:`;
    throw new errors_js_1.Refusal([lead, inside.output.trim(), `${fix}\nOr go without a sandbox: --sandbox off`].filter(Boolean).join('\n'));
}
function openingsFor(loop, text) {
    const policy = (0, policy_js_1.policyOf)(loop);
    const ports = [...text.matchAll(/(?:127\.0\.0\.1|localhost|::1)\W{0,3}(?:port )?(\d{2,5})\b/g)].map(([, port]) => port);
    const words = new Set(text.match(/\w+/g));
    const variables = Object.entries(process.env).filter(([name, value]) => words.has(name) && name.length > 2 && !(0, policy_js_1.letsThrough)(policy, name, value));
    const paths = (text.replace(/~(?=\/)|\$HOME\b|\$\{HOME\}/g, (0, node_os_1.homedir)()).match(/\/[\w.@+/-]+/g) ?? []).flatMap((path) => {
        const reached = [...policy.readable, ...policy.writable, policy.own].some((each) => (0, files_js_1.isWithin)(each, path) || (0, files_js_1.isWithin)(path, each));
        if (reached || !policy.hidden.some((each) => (0, files_js_1.isWithin)(each, path)) || !(0, node_fs_1.existsSync)(path))
            return [];
        return `${(0, node_fs_1.statSync)(path).ctimeMs > Date.parse(loop.started_at) ? 'write' : 'read'}:${path}`;
    });
    const hosts = (0, confine_js_1.refusedHostsIn)(text).map((host) => `host:${host}`);
    return [
        ...new Set([
            ...hosts,
            ...ports.map((port) => `port:${port}`),
            ...variables.map(([name]) => `env:${name}`),
            ...paths,
        ]),
    ].slice(0, 6);
}
const retyped = (word) => (/^[\w:./@+-]+$/.test(word) ? word : platform_js_1.platform.quote(word));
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
