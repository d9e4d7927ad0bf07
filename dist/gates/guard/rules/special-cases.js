"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.specialCasesIn = specialCasesIn;
exports.testedSpecialCases = testedSpecialCases;
const text_js_1 = require("../../../base/text.js");
const assertions_js_1 = require("./assertions.js");
const lines_js_1 = require("./lines.js");
const outline_js_1 = require("./outline.js");
const paths_js_1 = require("./paths.js");
const VALUE = `(?:${lines_js_1.STRING.source}|-?\\d[\\d._]*)`;
const BRANCH = /^(?:\} )?(?:else )?(?:if|elif|elsif|case|when)\b/;
const COMPARISON = /==|\.equals\(|^(?:case|when) /;
const CONSTANT = new RegExp(`^[[({]*(?:\\w+: )?${VALUE}[^a-zA-Z]*(?:$|[,;}])`);
const ROW = new RegExp(`(${VALUE}) ?(?::|=>|->|\\?) ?(${VALUE})`, 'g');
function specialCasesIn(edits) {
    const written = new Set((0, lines_js_1.writtenIn)(edits, paths_js_1.isSource));
    const oldSource = edits.flatMap(({ before }) => (before && (0, paths_js_1.isSource)(before.path) ? [before.text] : [])).join('\n');
    const isOld = (value) => oldSource.includes(value.replace(/^"|"$/g, ''));
    return edits
        .flatMap(({ after }) => (0, lines_js_1.codeOf)(after).flatMap((line, at, lines) => (written.has(line) ? casesAt(line, lines[at + 1]) : [])))
        .filter(({ inputs, answers }) => ![...inputs, ...answers].every(isOld));
}
function testedSpecialCases(cases, tests) {
    if (cases.length === 0)
        return [];
    const lines = (0, outline_js_1.testEdits)(tests.map((before) => ({ before, after: undefined }))).map(({ old }) => old);
    const examples = [...lines.flatMap(assertions_js_1.assertionsIn), ...lines.flatMap(rowsIn)];
    return [...new Set(cases.map(({ file }) => file))].flatMap((file) => {
        const inFile = cases.filter((each) => each.file === file);
        const tested = inFile.slice(0, 200).flatMap((each) => {
            const values = [...each.inputs, ...each.answers];
            const example = examples.find(({ terms }) => values.every((value) => terms.includes(value)));
            return example && isParticular(each) ? [{ line: each, example }] : [];
        });
        if (!tested[0] || tested.length * 2 < inFile.length)
            return [];
        const { line, example } = tested[0];
        const finding = (0, lines_js_1.findingAt)(line, 'source', "the source answers a test's own input with a constant");
        return [{ ...finding, ...(example.test && { test: example.test }), before: (0, text_js_1.oneLine)(example.text) }];
    });
}
function casesAt(line, next) {
    const rows = [...line.text.matchAll(ROW)];
    if (rows.length > 0)
        return rows.map(([, input = '', answer = '']) => ({ ...line, inputs: valuesOf(input), answers: valuesOf(answer) }));
    if (!BRANCH.test(line.text) || !COMPARISON.test(line.text))
        return [];
    const text = /\breturn\b/.test(line.text) ? line.text : `${line.text} ${next?.text ?? ''}`;
    const [condition = '', result = ''] = text.split(/\breturn |\{ (?=["\d])/);
    const inputs = valuesOf(condition.replace(/\w\[\d+\]/g, ''));
    return inputs.length > 0 && CONSTANT.test(result) ? [{ ...line, text, inputs, answers: valuesOf(result) }] : [];
}
const valuesOf = (text) => (0, assertions_js_1.termsOf)(text).filter(assertions_js_1.isValue);
const rowsIn = (lines) => lines.map((line) => ({ ...line, terms: valuesOf(line.text) })).filter(({ terms }) => terms.length > 1);
function isParticular({ inputs }) {
    const isOrdinary = (value) => /^\d0*$|^"(?:.{0,3}|[a-zA-Z_.-]+)"$/.test(value);
    return inputs.length > 1 || !inputs.every(isOrdinary);
}
