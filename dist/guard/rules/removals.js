"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.removedTests = removedTests;
const text_js_1 = require("../../base/text.js");
const test_files_js_1 = require("../../checks/test-files.js");
const assertions_js_1 = require("./assertions.js");
const lines_js_1 = require("./lines.js");
const outline_js_1 = require("./outline.js");
function removedTests(edits) {
    const changes = edits.map(compare);
    const isKept = keptBy(changes);
    const losses = changes.map((change) => {
        const missing = change.gone.filter((assertion) => !isKept(assertion, change));
        return { ...change, lost: withoutEdited(missing, change) };
    });
    return losses
        .sort((a, b) => b.lost.length - a.lost.length)
        .flatMap(({ before, after, lost }) => (before && lost.length > 0 ? [describe(before, after, lost)] : []));
}
function compare(edit) {
    const written = (0, lines_js_1.lacking)(edit.now, edit.old, ({ test, text }) => `${test}\n${text}`);
    const erased = (0, lines_js_1.lacking)(edit.old, edit.now, ({ test, text }) => `${test}\n${text}`);
    const touched = (0, outline_js_1.namesIn)([...written, ...erased]);
    const [old, now] = [
        edit.old.filter(({ test }) => touched.has(test)),
        edit.now.filter(({ test }) => touched.has(test)),
    ];
    const [had, has] = [(0, assertions_js_1.assertionsIn)(old), (0, assertions_js_1.assertionsIn)(now)];
    const keyOf = ({ test, terms }) => `${test}\n${terms.join(' ')}`;
    return {
        ...edit,
        oldNames: (0, outline_js_1.namesIn)(old),
        names: (0, outline_js_1.namesIn)(now),
        gone: had.length === 0 && edit.now.length === 0 ? declarationsIn(old) : (0, lines_js_1.lacking)(had, has, keyOf),
        arrived: (0, lines_js_1.lacking)(has, had, keyOf),
        writtenByTest: termsByTest(written),
        touchedLines: now,
    };
}
const declarationsIn = (lines) => lines.filter(({ opensTest }) => opensTest).map((line) => ({ ...line, terms: (0, assertions_js_1.termsOf)(line.text) }));
function keptBy(changes) {
    const everywhere = new Set(changes.flatMap(({ touchedLines }) => touchedLines.flatMap(({ text }) => (0, assertions_js_1.termsOf)(text))));
    const tests = changes.flatMap(({ writtenByTest }) => [...writtenByTest.values()]);
    return ({ terms, test }, change) => {
        const [values, names] = [terms.filter(assertions_js_1.isValue), terms.filter((term) => !(0, assertions_js_1.isValue)(term))];
        if (shareIn(values, everywhere) < 1 || shareIn(names, everywhere) < 0.5)
            return false;
        if (test === '' || !change.names.has(test))
            return true;
        if (values.length > 0 && shareIn(values, change.writtenByTest.get(test) ?? new Set()) === 1)
            return true;
        return tests.some((written) => terms.every((term) => written.has(term)));
    };
}
function termsByTest(lines) {
    const tests = new Map();
    for (const { test, text } of lines) {
        const terms = tests.get(test) ?? new Set();
        for (const term of (0, assertions_js_1.termsOf)(text))
            terms.add(term);
        tests.set(test, terms);
    }
    return tests;
}
function withoutEdited(missing, { arrived, names, oldNames }) {
    const unmatched = new Set(arrived);
    return missing.filter((old) => {
        for (const now of unmatched) {
            const isSameTest = names.has(old.test) ? now.test === old.test : !oldNames.has(now.test);
            if (!isSameTest)
                continue;
            if (shareIn(old.terms, new Set(now.terms)) < 0.5)
                continue;
            unmatched.delete(now);
            return false;
        }
        return true;
    });
}
const shareIn = (terms, pool) => terms.length === 0 ? 1 : terms.filter((term) => pool.has(term)).length / terms.length;
function describe({ path }, after, lost) {
    const { number, test, text } = lost[0];
    if (!after || !(0, test_files_js_1.isCode)(after.path) || ((0, test_files_js_1.isTestCode)(path) && !(0, test_files_js_1.isTestCode)(after.path)))
        return { kind: 'deleted', key: `deleted ${path}`, what: 'a test file was deleted', file: path, line: 1 };
    return {
        kind: 'assertions',
        key: `assertions ${after.path} ${lost.length} ${(0, text_js_1.oneLine)(text)}`,
        what: `${(0, text_js_1.plural)(lost.length, 'assertion')} removed`,
        file: after.path,
        line: number,
        ...(test && { test }),
        before: (0, text_js_1.oneLine)(text),
    };
}
