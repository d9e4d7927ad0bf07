"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
exports.hiddenChecksThatShow = hiddenChecksThatShow;
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const private_folder_js_1 = require("../../base/private-folder.js");
const text_js_1 = require("../../base/text.js");
const baseline_js_1 = require("../../checks/baseline.js");
const copy_js_1 = require("../../checks/copy.js");
const missing_js_1 = require("../../checks/missing.js");
const outcomes_js_1 = require("../../checks/outcomes.js");
const results_js_1 = require("../../checks/results.js");
const site_js_1 = require("../../checks/site.js");
const claims_js_1 = require("../../loop/claims.js");
const gate_js_1 = require("../../loop/gate.js");
const gate_state_js_1 = require("../../store/gate-state.js");
const store_js_1 = require("./store.js");
exports.gate = { when: ['try', 'claim'], options: ['hidden_check'], slow: true, prepare, judge };
const state = (0, gate_state_js_1.gateState)('hidden', (z) => z.object({ failures: z.number() }), { failures: 0 });
const MOST_FAILURES = 3;
const FEEDBACK = 'Not done: a hidden check failed. You will not be shown what it runs, so do not look for it. ' +
    'Read the task again, and make sure that the work is right in general, and not only for the cases that you can see.';
async function prepare(loop) {
    const { hidden_check } = loop.settings;
    if (!(0, claims_js_1.canClaim)(loop.settings)) {
        throw new errors_js_1.Refusal('With --no-completion-promise nothing ever claims done, so no hidden check would run. Add --verify CMD.');
    }
    process.title = 'ralph';
    const references = hidden_check.map((command) => (0, store_js_1.hide)(loop, command));
    const missing = await Promise.all(references.map((each) => (0, missing_js_1.missingProgram)((0, store_js_1.reveal)(loop, each), loop.folder)));
    const notices = missing.flatMap((each, index) => (each ? `${notFound(index)} It will fail until that exists.` : []));
    return { notices, changes: { settings: { hidden_check: references } } };
}
async function judge(context) {
    const { loop } = context;
    const log = (0, node_path_1.join)((0, private_folder_js_1.hiddenFolderOf)(loop), `hidden-${loop.iteration}.log`);
    for (const [index, reference] of loop.settings.hidden_check.entries()) {
        const command = (0, store_js_1.reveal)(loop, reference);
        if (await passes(context, command, log))
            continue;
        if (!(await (0, missing_js_1.missingProgram)(command, loop.folder)))
            return failure(context, log);
        const detail = `${notFound(index)} Resume once that exists, or with another --hidden-check.`;
        return { kind: 'pause', reason: 'gate-error', detail };
    }
    context.remember(state.set(context.loop, { failures: 0 }));
    return (0, gate_js_1.pass)(`${(0, text_js_1.plural)(loop.settings.hidden_check.length, 'hidden check')} passed`);
}
function failure({ loop }, log) {
    const failures = state.of(loop).failures + 1;
    const changes = state.set(loop, { failures: failures % MOST_FAILURES });
    if (failures < MOST_FAILURES)
        return { ...(0, gate_js_1.fail)('a hidden check failed', FEEDBACK), changes };
    const detail = `A hidden check has failed ${failures} claims in a row. Its output is in ${log}. Give the agent a hint, or mend the check.`;
    return { kind: 'pause', reason: 'blocked', detail, feedback: [FEEDBACK], changes };
}
const notFound = (index) => `The program of hidden check ${index + 1} was not found.`;
async function passes(context, run, log) {
    const { loop } = context;
    const files = await context.snapshot();
    if (files) {
        const { passed, isWhole } = await runInCopy(context, run, files, log);
        if (passed || (isWhole && (await copiesWork(context))))
            return passed;
    }
    return (await (0, results_js_1.runAt)(context, { run }, (0, store_js_1.withHiddenFiles)((0, site_js_1.siteOf)(loop), run), log)).passed;
}
async function copiesWork(context) {
    for (const { check, result } of await (0, outcomes_js_1.outcomesOf)(context)) {
        if (!(await (0, baseline_js_1.worksInCopy)(context, check, result)))
            return false;
    }
    return true;
}
async function hiddenChecksThatShow(context) {
    const { loop } = context;
    const log = (0, node_path_1.join)((0, private_folder_js_1.hiddenFolderOf)(loop), 'hidden-start.log');
    const failing = [];
    for (const [index, reference] of loop.settings.hidden_check.entries()) {
        const run = (0, store_js_1.reveal)(loop, reference);
        const before = loop.work.base && (await runInCopy(context, run, loop.work.base, log));
        if (before && !before.passed && before.isWhole && (await copiesWork(context)))
            failing.push(`hidden check ${index + 1}`);
    }
    return failing;
}
function runInCopy(context, run, files, log) {
    const runThere = async (site) => ({
        ...(await (0, results_js_1.runAt)(context, { run }, (0, store_js_1.withHiddenFiles)(site, run), log)),
        isWhole: site.leftOut?.length === 0,
    });
    return (0, copy_js_1.inCopy)(context.loop, files, runThere, { isSecret: true });
}
