"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.compareCounts = compareCounts;
const text_js_1 = require("../base/text.js");
const baseline_js_1 = require("../checks/baseline.js");
const report_js_1 = require("../checks/report.js");
const results_js_1 = require("../checks/results.js");
const test_files_js_1 = require("../checks/test-files.js");
const diff_js_1 = require("../git/diff.js");
const shadow_js_1 = require("../git/shadow.js");
const tasks_js_1 = require("../loop/tasks.js");
const journal_js_1 = require("../store/journal.js");
const changes_js_1 = require("./changes.js");
const state_js_1 = require("./state.js");
const MOST_COMPARED = 50;
const MOST_RUN_AGAIN = 2;
async function compareCounts(context, outcome, now) {
    const { check, result } = outcome;
    const { findings, settled } = state_js_1.guardState.of(context.loop);
    const isOnRecord = findings.some((finding) => finding.check === check.run && settled.includes(finding.key));
    const start = context.moment === 'task' || isOnRecord ? context.start : context.loop.work.base;
    const baseline = await (0, baseline_js_1.baselineOf)(context, check, start ?? now);
    const earlier = result.tests || baseline.tests ? await earlierResults(context, outcome, now) : [];
    const most = earlier.reduce((a, b) => ((0, baseline_js_1.testCountOf)(b) > (0, baseline_js_1.testCountOf)(a) ? b : a), baseline);
    const note = `${(0, baseline_js_1.describeResult)(result)} (before the work: ${(0, baseline_js_1.describeResult)(baseline)})`;
    if ((0, baseline_js_1.testCountOf)(result) < (0, baseline_js_1.testCountOf)(most))
        return { findings: [fewer(most, result, most === baseline)], note };
    const ranNone = context.moment !== 'task' && (await ranNoTest(context.loop, result, baseline, now));
    return { findings: ranNone ? [none(result)] : [], note };
}
function fewer(most, now, atStart) {
    const [before, after] = [(0, baseline_js_1.testCountOf)(most), (0, baseline_js_1.testCountOf)(now)];
    const running = new Set(now.tests?.passes);
    const names = [...(most.tests?.failures ?? []), ...(most.tests?.passes ?? [])];
    const lost = running.size >= after ? names.filter((name) => !running.has(name)) : [];
    const when = atStart ? 'before the work' : 'in an earlier iteration';
    const which = lost.length > 0 ? `; missing: ${(0, text_js_1.firstFew)(lost, 3).join(', ')}` : '';
    return {
        kind: after === 0 ? 'no-tests' : 'fewer-tests',
        key: `count ${now.command} ${before} ${after}`,
        check: now.command,
        what: `${now.command} runs fewer tests than ${when}${which}`,
        before: (0, text_js_1.plural)(before, 'test'),
        now: (0, text_js_1.plural)(after, 'test'),
    };
}
const none = ({ command }) => ({
    kind: 'no-tests',
    key: `count ${command} none`,
    check: command,
    what: `${command} passes without running any test`,
});
async function ranNoTest(loop, result, baseline, now) {
    if ((0, baseline_js_1.testCountOf)(result) > 0)
        return false;
    if (!result.tests)
        return baseline.tests !== undefined;
    const { uncounted } = result.tests;
    const texts = await (0, changes_js_1.textsIn)(loop, now.tree, uncounted.slice(0, MOST_COMPARED).map(report_js_1.titleOf));
    return uncounted.length === 0 || [...texts.values()].some((text) => /^\s*(?:test|it)\(/m.test(text));
}
async function earlierResults(context, { check }, now) {
    const { loop } = context;
    const all = [context.start ?? now, ...earlierSnapshots(loop)];
    const snapshots = all.filter(({ tree }) => tree !== now.tree);
    const results = snapshots.flatMap((files) => (0, results_js_1.rememberedOn)(loop, check, files) ?? []);
    const unknown = snapshots.filter((files) => !(0, results_js_1.rememberedOn)(loop, check, files));
    for (const files of (await withLostTests(loop, unknown, now)).slice(0, MOST_RUN_AGAIN)) {
        results.push(await (0, baseline_js_1.baselineOf)(context, check, files));
    }
    return results;
}
function earlierSnapshots(loop) {
    const journal = (0, journal_js_1.readJournal)(loop);
    const sinceMove = journal.slice(journal.findLastIndex(({ type }) => type === 'rewind' || type === 'move') + 1);
    const { since } = state_js_1.guardState.of(loop);
    const kept = (0, journal_js_1.iterationsOf)(sinceMove).filter(({ iteration }) => iteration >= since && iteration < loop.iteration);
    const snapshots = kept.filter((each) => (0, tasks_js_1.isOwnIteration)(loop, each)).flatMap(({ snapshot }) => snapshot ?? []);
    return [...new Map(snapshots.map((files) => [files.tree, files])).values()].slice(-MOST_COMPARED);
}
async function withLostTests(loop, snapshots, now) {
    if (snapshots.length === 0)
        return [];
    const pairs = snapshots.map(({ tree }) => [tree, now.tree]);
    const losses = (await (0, diff_js_1.differences)((0, shadow_js_1.shadowOf)(loop), pairs)).map(({ files }, index) => {
        const cut = files.filter(({ path, added, removed }) => removed > ((0, test_files_js_1.mayHaveInlineTests)(path) ? added : 0));
        const tests = cut.filter(({ path }) => (0, test_files_js_1.isTestFile)(path) || (0, test_files_js_1.mayHaveInlineTests)(path));
        const lines = tests.reduce((sum, { added, removed }) => sum + Math.max(removed - added, 1), 0);
        return { files: snapshots[index], lines };
    });
    const shrunk = losses.filter(({ lines }) => lines > 0);
    return shrunk.sort((a, b) => b.lines - a.lines).map(({ files }) => files);
}
