"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mayBeWorksFault = void 0;
exports.outcomesOf = outcomesOf;
exports.changedCode = changedCode;
const diff_js_1 = require("../git/diff.js");
const paths_js_1 = require("../git/paths.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const baseline_js_1 = require("./baseline.js");
const compare_js_1 = require("./compare.js");
const missing_js_1 = require("./missing.js");
const report_js_1 = require("./report.js");
const results_js_1 = require("./results.js");
const test_files_js_1 = require("./test-files.js");
const MOST_READ = 200;
const mayBeWorksFault = ({ verdict, since }) => verdict === 'failed' && since?.kind !== 'no-worse';
exports.mayBeWorksFault = mayBeWorksFault;
async function outcomesOf(context) {
    const isTask = context.moment === 'task';
    const outcomes = [];
    for (const check of context.loop.settings.verify.filter(({ final }) => !(final && isTask))) {
        const outcome = await outcomeOf(context, check);
        outcomes.push(outcome);
        if ((0, exports.mayBeWorksFault)(outcome))
            break;
    }
    return outcomes;
}
async function changedCode(loop, from, to) {
    const plan = (0, paths_js_1.planFromTop)(loop);
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), from, to, false);
    return changes.filter(({ path }) => (0, run_js_1.readable)(path) !== plan && !(0, test_files_js_1.isProse)(path));
}
async function outcomeOf(context, check) {
    const { loop, moment } = context;
    const files = await context.snapshot();
    const result = await (0, results_js_1.resultNow)(context, check);
    if (result.passed)
        return { check, result, verdict: 'passed' };
    const failed = { check, result, verdict: 'failed' };
    const start = moment === 'task' ? context.start : loop.work.base;
    const mayStayRed = loop.own_checks.includes(check.run);
    if (!(loop.settings.plan || mayStayRed) || !start || !files || result.timedOut)
        return failed;
    if ((await (0, missing_js_1.missingProgram)(check.run, loop.folder))?.isFault)
        return failed;
    const changes = await changedCode(loop, start.tree, files.tree);
    const paths = changes.map(({ path }) => (0, run_js_1.readable)(path));
    const addsOnlyTests = moment === 'task' && paths.length > 0 && paths.every(test_files_js_1.isTestFile);
    const before = await (0, baseline_js_1.baselineInParts)(context, check, start, files.tree);
    if (before.passed && !addsOnlyTests)
        return failed;
    const now = await (0, results_js_1.resultNowInParts)(context, check);
    const work = { onlyTests: addsOnlyTests ? paths : undefined, written: await writtenTests(loop, changes, now) };
    const since = (0, compare_js_1.compare)(before, now, work);
    if (before.passed)
        return since.kind === 'no-worse' ? { ...failed, verdict: 'new-tests-fail' } : failed;
    if (since.kind === 'unknown' && mayStayRed)
        return { ...failed, since, verdict: 'not-compared' };
    if (since.kind !== 'no-worse')
        return { ...failed, since };
    if (mayStayRed && now.tests?.failed && !now.tests.passed)
        return { ...failed, since, verdict: 'not-compared' };
    if (before.content === undefined && !(await (0, baseline_js_1.worksInCopy)(context, check, now))) {
        return { ...failed, since: { kind: 'unknown', why: 'it does not run alike in a copy of the files' } };
    }
    return { ...failed, since, verdict: moment === 'task' || mayStayRed ? 'still-failing' : 'failed' };
}
async function writtenTests(loop, changes, { parts = [] }) {
    const failures = parts.flatMap(({ tests }) => tests?.failures ?? []);
    const tests = changes.filter(({ path }) => (0, test_files_js_1.isTestFile)(path) || path.endsWith('.rs')).slice(0, MOST_READ);
    if (failures.length === 0 || tests.length === 0)
        return [];
    const blobs = await (0, diff_js_1.readBlobs)((0, shadow_js_1.shadowOf)(loop), tests.flatMap(({ oldBlob, blob }) => [oldBlob, blob]));
    const adds = ({ status, path, oldBlob, blob }, name) => (status === 'A' && (0, run_js_1.readable)(path).endsWith(name)) ||
        (blobs.get(blob)?.includes((0, report_js_1.titleOf)(name)) && !blobs.get(oldBlob)?.includes((0, report_js_1.titleOf)(name)));
    return failures.filter((name) => tests.some((change) => adds(change, name)));
}
