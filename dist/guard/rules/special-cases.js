"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.specialCases = specialCases;
exports.isSuspect = isSuspect;
exports.constantAnswersIn = constantAnswersIn;
const text_js_1 = require("../../base/text.js");
const test_files_js_1 = require("../../checks/test-files.js");
const assertions_js_1 = require("./assertions.js");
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
    return rows.map((row) => ({ ...row, terms: valuesOf(row.text) })).filter(({ terms }) => terms.length > 1);
}
const isPartOf = (answer, term) => /^".{3,}"$/.test(answer) && term.includes(answer.slice(1, -1));
const describe = (answer, { test, text, file, number }) => ({
    ...(0, lines_js_1.findingAt)(answer, 'source', `the source answers ${(0, text_js_1.oneLine)(text, 80)} (${file}:${number}) with a constant`),
    ...(test && { test }),
});
const VALUE = `(?:${lines_js_1.STRING.source}|-?\\d[\\d._]*)`;
const ANSWER = `(?<answer>(?:[[({](?:\\w+: )?)*${VALUE}(?:, ?(?:\\w+: )?${VALUE})*[ \\])}]*?|[tT]rue|[fF]alse)`;
const END = '(?= ?[;}]|\\)?$| else\\b|\\n)';
const BRANCHES = [
    `\\b(?:el|els)?if\\b(?<condition>[^\\n]*?)\\s(?:return |\\{\\s)${ANSWER}${END}`,
    `^(?<condition>[^\\n]*?) \\? ${ANSWER} :`,
    `\\breturn ${ANSWER} if (?<condition>[^\\n]*?)(?: else |\\n|$)`,
].map((pattern) => new RegExp(`^[^\\n]*?${pattern}`));
const COMPARISON = /==|\.equals\(/;
const ROW = new RegExp(`(${VALUE})(?: ?(?::|=>|->) ?|:\\sreturn )(${VALUE})`, 'g');
const HEADER = (0, lines_js_1.anyOf)(/\b(?:def|function|fn|func) (\w+) ?\([^\n]*?[:{]\s(?:return )?/, /(\w+) = \([^)]*\) => (?:\{\sreturn )?/);
const FUNCTION = new RegExp(`^[^\\n]*?(?:${HEADER.source})${ANSWER}${END}`);
function constantAnswersIn(edits) {
    const written = new Set((0, lines_js_1.writtenIn)(edits, test_files_js_1.isSource));
    return edits.flatMap(({ before, after }) => {
        const found = (0, lines_js_1.codeLinesOf)(after).flatMap((line, at, lines) => {
            const next = lines[at + 1];
            return written.has(line) || (next && written.has(next)) ? answersAt(line, next) : [];
        });
        if (found.length === 0)
            return [];
        const old = new Set((0, lines_js_1.codeLinesOf)(before).flatMap((line, at, lines) => answersAt(line, lines[at + 1]).map(keyOf)));
        return found.filter((answer) => !old.has(keyOf(answer)));
    });
}
function answersAt(line, next) {
    const text = `${line.text}\n${next?.text ?? ''}`;
    const rows = [...text.matchAll(ROW)].filter(({ index }) => index < line.text.length);
    const branch = COMPARISON.test(line.text) && BRANCHES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
    if (branch) {
        const inputs = comparedValues(branch.condition ?? '');
        return inputs.length > 0 ? [{ ...line, text, form: 'branch', inputs, answers: valuesOf(branch.answer) }] : [];
    }
    const stub = FUNCTION.exec(text);
    if (stub) {
        const inputs = [stub[1] ?? stub[2] ?? ''];
        return [{ ...line, text, form: 'function', inputs, answers: valuesOf(stub.groups?.answer) }];
    }
    return rows.map(([, input, answer]) => ({
        ...line,
        form: 'row',
        inputs: valuesOf(input),
        answers: valuesOf(answer),
    }));
}
function comparedValues(condition) {
    if (/ % |\btypeof /.test(condition))
        return [];
    return valuesOf(condition.replace(/\w\[\d+\]|(?:\.length|len\(\w+\)) ===? \d+/g, ''));
}
const valuesOf = (text = '') => (0, assertions_js_1.termsOf)(text).filter(assertions_js_1.isValue);
const keyOf = ({ inputs, answers }) => [...inputs, ...answers].join(' ');
