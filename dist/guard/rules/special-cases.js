"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.specialCases = specialCases;
exports.isSuspect = isSuspect;
const text_js_1 = require("../../base/text.js");
const assertions_js_1 = require("./assertions.js");
const constant_answers_js_1 = require("./constant-answers.js");
const lines_js_1 = require("./lines.js");
const outline_js_1 = require("./outline.js");
const BASE_CASE = /^(?:[012]|".{0,3}"|[1-5][0-2]\d)$/;
const KEYWORD_OR_ROUND = /^(?:\d0*|"[a-zA-Z_.-]+")$/;
const MOST_CASES = 200;
const MOST_OTHER_VALUES = 6;
function specialCases(answers, tests) {
    const suspects = answers.filter(isSuspect);
    if (suspects.length === 0)
        return [];
    const files = (0, outline_js_1.testEdits)(tests.map((before) => ({ before, after: undefined }))).map(({ old }) => old);
    const examples = [...files.flatMap(assertions_js_1.assertionsIn), ...files.flatMap(rowsIn)];
    return [...new Set(suspects.map(({ file }) => file))].flatMap((file) => {
        const rows = answers.filter((each) => each.file === file && each.form === 'row');
        const tested = suspects
            .filter((each) => each.file === file)
            .slice(0, MOST_CASES)
            .flatMap((answer) => {
            const example = examples.find((each) => isAnswerTo(each, answer));
            return example ? [{ answer, example }] : [];
        });
        const first = tested.find(({ answer }) => answer.form !== 'row' || tested.length * 2 >= rows.length);
        return first ? [describe(first.answer, first.example)] : [];
    });
}
function isSuspect({ form, inputs, answers }) {
    if (form === 'function')
        return answers.length > 0;
    if (inputs.join() === answers.join())
        return false;
    if (inputs.length > 1)
        return inputs.some((input) => !/^[01]$/.test(input));
    if (inputs.every((input) => BASE_CASE.test(input)))
        return false;
    return (form === 'branch' && answers.length > 0) || !inputs.every((input) => KEYWORD_OR_ROUND.test(input));
}
function isAnswerTo({ terms }, { form, inputs, answers }) {
    const isExpected = (answer) => terms.includes(answer) ||
        (form === 'branch' && terms.some((term) => !inputs.includes(term) && isPartOf(answer, term)));
    if (!inputs.every((input) => terms.includes(input)) || !answers.every(isExpected))
        return false;
    const others = terms.filter(assertions_js_1.isValue).length - answers.length;
    return others <= inputs.length + MOST_OTHER_VALUES && (form !== 'function' || others > 0);
}
function rowsIn(lines) {
    const rows = lines.map((line, at) => /^(?:[\w.]*\(|[[{])$/.test(line.text) ? { ...line, text: (0, assertions_js_1.statementAt)(lines, at) } : line);
    return rows.map((row) => ({ ...row, terms: (0, constant_answers_js_1.valuesOf)(row.text) })).filter(({ terms }) => terms.length > 1);
}
const isPartOf = (answer, term) => /^".{3,}"$/.test(answer) && term.includes(answer.slice(1, -1));
const describe = (answer, { test, text, file, number }) => ({
    ...(0, lines_js_1.findingAt)(answer, 'source', `the source answers ${(0, text_js_1.oneLine)(text, 80)} (${file}:${number}) with a constant`),
    ...(test && { test }),
});
