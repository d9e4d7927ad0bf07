"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runOriginalTests = runOriginalTests;
const text_js_1 = require("../../base/text.js");
const baseline_js_1 = require("../../checks/baseline.js");
const changes_js_1 = require("../changes.js");
const state_js_1 = require("../state.js");
const explain_js_1 = require("./explain.js");
const in_copy_js_1 = require("./in-copy.js");
const tree_js_1 = require("./tree.js");
const LINTERS = /^(?:eslint|biome|oxlint|prettier|tsc|ruff|flake8|pylint|black|mypy|pyright|clippy|fmt|vet|golangci-lint)$/;
const NOT_STARTED = [126, 127, 9009];
async function runOriginalTests(context, outcome, now) {
    const { loop } = context;
    const { check, result } = outcome;
    const original = await (0, tree_js_1.originalOf)(loop, check.run, loop.work.base?.tree ?? now.tree, now.tree);
    const { undone } = original;
    if (undone.length === 0 || onlyLints(result, original))
        return { findings: [] };
    if (context.moment === 'task' && !(await concernsTask(context, original, now)))
        return { findings: [] };
    const files = { tree: await (0, tree_js_1.treeWithOriginals)(loop, now.tree, undone), head: now.head };
    const ran = await (0, in_copy_js_1.furtherFailures)(context, outcome, files, 'original');
    const changed = `${(0, text_js_1.plural)(undone.length, 'test file')} changed`;
    const holds = result.passed ? 'also passes' : 'is no worse';
    if (ran.passed)
        return { findings: [], note: `${changed}, and it ${holds} without those changes` };
    const onlyAdded = undone.every(({ before }) => !before);
    const noneRan = { findings: [], note: 'it does not run without the new test files' };
    const onlyNewTests = onlyAdded && undone.every(({ role }) => role === 'test');
    if (onlyNewTests && !ran.tests?.failed)
        return noneRan;
    const obstacle = await obstacleTo(context, outcome, ran, now);
    if (obstacle) {
        const findings = onlyNewTests ? [] : [(0, explain_js_1.explainObstacle)(ran, undone, obstacle)];
        return { findings, note: `the original tests could not be run (${obstacle}; see ${ran.log})` };
    }
    if (onlyAdded && !ran.tests?.failed)
        return noneRan;
    const how = result.passed ? (0, baseline_js_1.describeResult)(ran) : 'more of it fails';
    return { findings: (0, explain_js_1.explainFailure)(ran, undone), note: `with the original tests, ${how}` };
}
function onlyLints(result, { undone, reach }) {
    const words = [...reach.words];
    const mayTest = result.tests !== undefined || words.some((word) => /test|spec|mocha|jest/i.test(word));
    return !mayTest && words.some((word) => LINTERS.test(word)) && undone.every(({ role }) => role === 'test');
}
async function concernsTask({ loop, start }, { undone }, now) {
    if ((0, state_js_1.allFindings)(loop).some(({ kind }) => kind === 'original-tests'))
        return true;
    const changed = new Set((await (0, changes_js_1.localChanges)(loop, start?.tree ?? now.tree, now.tree, false)).map(({ local }) => local));
    return undone.some(({ path, before }) => before && changed.has(path));
}
async function obstacleTo(context, outcome, ran, now) {
    const { check, result } = outcome;
    if (NOT_STARTED.includes(ran.code) && !ran.tests?.failed)
        return 'a program that they need is gone';
    const works = result.passed
        ? await (0, baseline_js_1.worksInCopy)(context, check, result)
        : (await (0, in_copy_js_1.furtherFailures)(context, outcome, now, 'copy')).passed;
    return works ? undefined : 'the check does not work in a copy of the files';
}
