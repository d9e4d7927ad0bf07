"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tasksHaveShown = void 0;
exports.showingOf = showingOf;
exports.judgedChange = judgedChange;
const node_path_1 = require("node:path");
const baseline_js_1 = require("../checks/baseline.js");
const outcomes_js_1 = require("../checks/outcomes.js");
const report_js_1 = require("../checks/report.js");
const results_js_1 = require("../checks/results.js");
const test_files_js_1 = require("../checks/test-files.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const loop_js_1 = require("../loop/loop.js");
const changes_js_1 = require("./changes.js");
const sections_js_1 = require("./original/sections.js");
const lines_js_1 = require("./rules/lines.js");
const state_js_1 = require("./state.js");
const MOST_NAMED = 20;
const MOST_READ = 500;
async function showingOf(context) {
    const outcomes = await (0, outcomes_js_1.outcomesOf)(context);
    const judged = await judgedChange(context);
    if (!judged)
        return { by: [], note: 'without git, the checks could not be run on the earlier files' };
    const uncompared = outcomes.find(({ verdict }) => verdict === 'not-compared');
    if (uncompared) {
        return { by: [], isUnchecked: true, note: `${uncompared.check.run} fails, and Ralph cannot tell if it is worse` };
    }
    for (const outcome of outcomes) {
        const by = await shownByBaseline(context, outcome, judged);
        if (by.length > 0)
            return { by: by.slice(0, MOST_NAMED) };
    }
    if (judged.changes.length === 0)
        return { by: [], note: 'no file changed' };
    if (changesOnlyWords(judged))
        return { by: [], note: 'only docs or comments changed' };
    return context.loop.settings.guard === 'off' ? { by: [] } : shownByNewTests(context, outcomes, judged);
}
const tasksHaveShown = ({ tasks }) => Object.values(tasks.records).some(({ shown }) => shown);
exports.tasksHaveShown = tasksHaveShown;
async function judgedChange(context) {
    const { loop } = context;
    const start = context.moment === 'task' || (0, exports.tasksHaveShown)(loop) ? context.start : loop.work.base;
    const now = await context.snapshot();
    if (!start || !now)
        return undefined;
    const all = await (0, changes_js_1.localChanges)(loop, start.tree, now.tree, false);
    const changes = all.filter(({ local }) => local !== loop.settings.plan);
    const code = changes.filter(({ local }) => (0, test_files_js_1.isCode)(local)).slice(0, MOST_READ);
    return { start, changes, edits: await (0, changes_js_1.editsOf)(loop, code) };
}
async function shownByBaseline(context, outcome, { start, changes }) {
    const { check, result } = outcome;
    const mayRun = context.loop.settings.guard !== 'off';
    const before = (0, baseline_js_1.knownBaseline)(context.loop, check, start) ?? (mayRun ? await (0, baseline_js_1.baselineOf)(context, check, start) : undefined);
    if (!before || before.passed || before.problems?.obstacle || result.tries > 1)
        return [];
    const isFirstTest = (0, baseline_js_1.testCountOf)(before) === 0 && (0, baseline_js_1.testCountOf)(result) > 0;
    if (isFirstTest && changes.every(({ local }) => (0, test_files_js_1.isTestFile)(local)))
        return [];
    const mended = mendedSince(before, result);
    const isFromCopy = before.content === undefined;
    return mended.length > 0 && (!isFromCopy || (await copiesWork(context, outcome))) ? mended : [];
}
async function shownByNewTests(context, outcomes, judged) {
    const { loop } = context;
    const { start, changes, edits } = judged;
    const tests = [...changes.filter(({ local }) => (0, test_files_js_1.isTestFile)(local)), ...(await inlineTests(loop, judged))];
    if (tests.length === 0)
        return { by: [], note: 'no test changed' };
    const others = changes.filter(({ local }) => !(0, test_files_js_1.isTestFile)(local));
    if (others.length === 0)
        return { by: [], note: 'only tests changed' };
    const commented = edits.filter((edit) => !(0, test_files_js_1.isTestFile)(edit.after?.path ?? '') && changesOnlyComments(edit));
    if (commented.length === others.length)
        return { by: [], note: 'only tests and comments changed' };
    const settings = changes.filter(({ local }) => (0, test_files_js_1.isTestSettings)(local));
    const files = { tree: await (0, trees_js_1.treeWith)((0, shadow_js_1.shadowOf)(loop), start.tree, [...tests, ...settings]), head: start.head };
    const testing = outcomes.filter(({ result }) => result.tests);
    let hasFailed = false;
    for (const outcome of testing.length > 0 ? testing : outcomes) {
        const ran = await (0, results_js_1.resultInCopy)(context, outcome.check, files, 'new-tests');
        if (ran.passed)
            continue;
        hasFailed = true;
        const by = ran.problems?.obstacle ? [] : causedByWork(mendedSince(ran, outcome.result), ran, judged);
        if (by.length > 0 && (await copiesWork(context, outcome)))
            return { by: by.slice(0, MOST_NAMED), isByNewTests: true };
    }
    if (hasFailed)
        return { by: [], note: 'the new tests gave no clear result on the old code' };
    const isUntested = edits.some(({ after }) => after && (0, test_files_js_1.isSource)(after.path));
    return { by: [], note: 'the changed tests pass without the work too', isUntested };
}
function mendedSince(before, now) {
    const stillFailing = new Set(now.tests?.failures);
    const mended = (before.tests?.failures ?? []).filter((name) => !stillFailing.has(name));
    if (now.passed)
        return mended.length > 0 ? mended : [now.command];
    return (now.tests?.passed ?? 0) > (before.tests?.passed ?? 0) ? mended : [];
}
function causedByWork(failures, ran, { changes, edits }) {
    if (!ran.problems?.missing || !changes.some(({ local }) => (0, test_files_js_1.listsPackages)(local)))
        return failures;
    const tests = edits.flatMap(({ after }) => (after && (0, test_files_js_1.isTestFile)(after.path) ? [after] : []));
    const names = changes.filter(({ status }) => status === 'A').map(({ local }) => node_path_1.posix.parse(local).name);
    if (names.some((name) => ran.problems?.missing?.includes(name)))
        return failures;
    return failures.filter((name) => tests.some(({ text }) => text.includes((0, report_js_1.titleOf)(name))) && ran.tests?.passed);
}
async function inlineTests(loop, { changes, edits }) {
    const entries = [];
    for (const { before, after } of edits) {
        if (!before || !after || !(0, test_files_js_1.mayHaveInlineTests)(after.path) || (0, test_files_js_1.isTestFile)(after.path))
            continue;
        const text = (0, sections_js_1.withInlineTestsOf)(after.text, before.text);
        const { path, mode } = changes.find(({ local }) => local === after.path);
        if (text !== undefined)
            entries.push({ path, mode, blob: await (0, trees_js_1.storeBlob)((0, shadow_js_1.shadowOf)(loop), text) });
    }
    return entries;
}
const changesOnlyWords = ({ changes, edits }) => changes.filter(({ local }) => !(0, test_files_js_1.isProse)(local)).length === edits.filter(changesOnlyComments).length;
function changesOnlyComments({ before, after }) {
    const codeOf = (file) => (0, lines_js_1.codeLinesOf)(file)
        .map(({ indent, text }) => `${indent} ${text}`)
        .join('\n');
    return codeOf(before) === codeOf(after);
}
async function copiesWork(context, { check, result }) {
    if (state_js_1.guardState.of(context.loop).works_in_copy.includes(check.run))
        return true;
    if (!(await (0, baseline_js_1.worksInCopy)(context, check, result)))
        return false;
    context.remember((loop) => (0, loop_js_1.update)(loop, state_js_1.guardState.set(loop, { works_in_copy: [...state_js_1.guardState.of(loop).works_in_copy, check.run] })));
    return true;
}
