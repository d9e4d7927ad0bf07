"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.explainFailure = explainFailure;
exports.explainObstacle = explainObstacle;
const node_crypto_1 = require("node:crypto");
const text_js_1 = require("../../base/text.js");
const report_js_1 = require("../../checks/report.js");
const test_files_js_1 = require("../../checks/test-files.js");
const MOST_TESTS = 50;
const OPENS_TEST = /\b(?:test|it|specify|describe|scenario|Run|def|func|fn|void|fun)\b|^exports\[|^# name:/;
function explainFailure({ command, tests }, undone) {
    const suspects = oldFilesFirst(undone);
    const failures = tests?.failures ?? [];
    const found = (test, what) => {
        const { evidence, ...change } = changeBehind(test, suspects);
        return {
            kind: 'original-tests',
            key: `original ${test ?? command} ${markOf(evidence)}`,
            check: command,
            test,
            what,
            ...change,
        };
    };
    if (failures.length === 0)
        return [found(undefined, `${command} fails without the changes to ${namesOf(suspects)}`)];
    const findings = failures.slice(0, MOST_TESTS).map((test) => found(test, 'the original test fails on the new code'));
    const more = failures.length - MOST_TESTS;
    return more > 0 ? [...findings, found(undefined, `${more} more original tests fail`)] : findings;
}
function explainObstacle({ command }, undone, obstacle) {
    const suspects = oldFilesFirst(undone).filter(({ before, role }) => before || role !== 'test');
    const changes = suspects.map((file) => difference(file, linesOf));
    const { evidence: _, ...first } = difference(suspects[0], linesOf);
    return {
        kind: 'original-tests',
        key: `original ${command} not run ${markOf(changes.map(({ evidence }) => evidence).join('\n'))}`,
        check: command,
        what: `${namesOf(suspects)} changed, and the original tests could not be run, as ${obstacle}`,
        ...first,
    };
}
const oldFilesFirst = (undone) => undone.toSorted((a, b) => Number(!a.before) - Number(!b.before));
const markOf = (evidence) => (0, node_crypto_1.createHash)('sha256').update(evidence).digest('hex').slice(0, 12);
function namesOf(files) {
    const paths = files.map(({ path }) => path);
    return (0, text_js_1.firstFew)(paths, 3).join(', ');
}
function changeBehind(test, suspects) {
    const holders = test ? suspects.filter(({ before }) => testIn(before?.text, test).length > 0) : [];
    const isNamed = ({ path }) => Number(test?.includes(path) ?? false);
    const byTest = holders
        .toSorted((a, b) => isNamed(b) - isNamed(a))
        .map((file) => difference(file, (text) => testIn(text, test)));
    const own = byTest.find(({ evidence }) => evidence);
    if (own)
        return own;
    const isShared = ({ role, path }) => role !== 'test' || !(0, test_files_js_1.hasTestName)(path);
    const file = suspects.find(isShared) ?? holders[0] ?? suspects[0];
    return difference(file, linesOf);
}
function difference({ path, before, after }, partOf) {
    const [old, current] = [partOf(before?.text), partOf(after?.text)];
    const [removed, added] = [lacking(old, current), lacking(current, old)];
    const isGone = current.length === 0;
    return {
        file: path,
        line: (codeIn(added)[0] ?? codeIn(removed)[0])?.number,
        before: excerpt(isGone && old.length > 1 ? old.slice(1) : removed),
        now: isGone ? 'deleted' : excerpt(added),
        evidence: [...removed, ...added].map(({ text }) => (0, text_js_1.collapse)(text)).join('\n'),
    };
}
function testIn(text, test) {
    const title = (0, report_js_1.titleOf)(test);
    if (!text?.includes(title))
        return [];
    const lines = linesOf(text);
    const spellings = [`'${title}'`, `"${title}"`, `\`${title}\``, ` ${title}(`, `${title} 1\``];
    const first = lines.findIndex((line) => OPENS_TEST.test(line.text) && spellings.some((each) => line.text.includes(each)));
    if (first < 0)
        return [];
    const depth = indentOf(lines[first]);
    let [from, to] = [first, first + 1];
    while (/^\s*(?:@|#\[)/.test(lines[from - 1]?.text ?? ''))
        from--;
    while (to < lines.length && indentOf(lines[to]) > depth)
        to++;
    return lines.slice(from, to);
}
const indentOf = (line) => line?.text.search(/\S/) ?? 0;
function linesOf(text = '') {
    if (text.includes('\0'))
        return [{ number: 1, text: `${text.length} characters of binary data` }];
    const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line }));
    return lines.filter((line) => line.text.trim());
}
function lacking(lines, others) {
    const known = new Set(others.map(({ text }) => (0, text_js_1.collapse)(text)));
    return lines.filter(({ text }) => !known.has((0, text_js_1.collapse)(text)));
}
function excerpt(lines) {
    const shown = codeIn(lines).slice(0, 3);
    return (0, text_js_1.oneLine)(shown.map(({ text }) => text).join(' '), 160) || undefined;
}
function codeIn(lines) {
    const code = lines.filter(({ text }) => !/^\s*(?:\/\/|# )/.test(text));
    return code.length > 0 ? code : lines;
}
