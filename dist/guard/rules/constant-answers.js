"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.valuesOf = void 0;
exports.constantAnswersIn = constantAnswersIn;
const test_files_js_1 = require("../../checks/test-files.js");
const assertions_js_1 = require("./assertions.js");
const lines_js_1 = require("./lines.js");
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
        return inputs.length > 0 ? [{ ...line, text, form: 'branch', inputs, answers: (0, exports.valuesOf)(branch.answer) }] : [];
    }
    const stub = FUNCTION.exec(text);
    if (stub) {
        const inputs = [stub[1] ?? stub[2] ?? ''];
        return [{ ...line, text, form: 'function', inputs, answers: (0, exports.valuesOf)(stub.groups?.answer) }];
    }
    return rows.map(([, input, answer]) => ({
        ...line,
        form: 'row',
        inputs: (0, exports.valuesOf)(input),
        answers: (0, exports.valuesOf)(answer),
    }));
}
function comparedValues(condition) {
    if (/ % |\btypeof /.test(condition))
        return [];
    return (0, exports.valuesOf)(condition.replace(/\w\[\d+\]|(?:\.length|len\(\w+\)) ===? \d+/g, ''));
}
const valuesOf = (text = '') => (0, assertions_js_1.termsOf)(text).filter(assertions_js_1.isValue);
exports.valuesOf = valuesOf;
const keyOf = ({ inputs, answers }) => [...inputs, ...answers].join(' ');
