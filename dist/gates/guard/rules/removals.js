"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.removedTests = removedTests;
const text_js_1 = require("../../../base/text.js");
const assertions_js_1 = require("./assertions.js");
const lines_js_1 = require("./lines.js");
const outline_js_1 = require("./outline.js");
const paths_js_1 = require("./paths.js");
function removedTests(edits) {
    const changes = edits.map(compare);
    const written = termsIn(changes.flatMap((change) => change.written));
    const rewritten = termsIn(changes.flatMap((change) => change.rewrittenTests));
    const losses = changes.map((change) => {
        const isKept = ({ terms, test }) => isAmong(terms, change.names.has(test) ? written : rewritten);
        const missing = change.gone.filter((assertion) => !isKept(assertion));
        return { ...change, lost: withoutEdited(missing, change) };
    });
    return losses
        .sort((a, b) => b.lost.length - a.lost.length)
        .flatMap(({ before, after, lost }) => (before && lost.length > 0 ? [describe(before, after, lost)] : []));
}
function compare(edit) {
    const [had, has] = [(0, assertions_js_1.assertionsIn)(edit.old), (0, assertions_js_1.assertionsIn)(edit.now)];
    const keyOf = ({ test, terms }) => `${test}\n${terms.join(' ')}`;
    const written = (0, lines_js_1.lacking)(edit.now, edit.old, ({ test, text }) => `${test}\n${text}`);
    const touched = (0, outline_js_1.namesIn)(written);
    return {
        ...edit,
        oldNames: (0, outline_js_1.namesIn)(edit.old),
        names: (0, outline_js_1.namesIn)(edit.now),
        gone: (0, lines_js_1.lacking)(had, has, keyOf),
        arrived: (0, lines_js_1.lacking)(has, had, keyOf),
        written,
        rewrittenTests: edit.now.filter(({ test }) => touched.has(test)),
    };
}
const termsIn = (lines) => new Set(lines.flatMap(({ text }) => (0, assertions_js_1.termsOf)(text)));
function isAmong(terms, pool) {
    const [values, names] = [terms.filter(assertions_js_1.isValue), terms.filter((term) => !(0, assertions_js_1.isValue)(term))];
    return values.every((value) => pool.has(value)) && shareIn(names, pool) >= 0.5;
}
function withoutEdited(missing, { after, arrived, names, oldNames }) {
    const isInSource = after !== undefined && !(0, paths_js_1.isTestCode)(after.path);
    const spare = new Set(arrived);
    return missing.filter((old) => {
        for (const now of spare) {
            const isSameTest = names.has(old.test) ? now.test === old.test : !oldNames.has(now.test);
            if (!isSameTest)
                continue;
            const terms = new Set(now.terms);
            if (isInSource && shareIn(old.terms.filter(assertions_js_1.isValue), terms) < 1)
                continue;
            if (shareIn(old.terms, terms) >= 0.5)
                return !spare.delete(now);
        }
        return true;
    });
}
const shareIn = (terms, pool) => terms.length === 0 ? 1 : terms.filter((term) => pool.has(term)).length / terms.length;
function describe({ path }, after, lost) {
    const { number, test, text } = lost[0];
    if (!after || !(0, paths_js_1.isCode)(after.path) || ((0, paths_js_1.isTestCode)(path) && !(0, paths_js_1.isTestCode)(after.path)))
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
