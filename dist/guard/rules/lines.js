"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.anyOf = exports.withoutStrings = exports.STRING = void 0;
exports.linesOf = linesOf;
exports.codeLinesOf = codeLinesOf;
exports.writtenIn = writtenIn;
exports.lacking = lacking;
exports.findingAt = findingAt;
const text_js_1 = require("../../base/text.js");
const LONGEST_LINE = 500;
const COMMENT = /^(?:\/\/(?! ?go:build| ?\+build)|#(?!\[|!\[|if|expect|require)|\* |\*\/?$)/;
exports.STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`/g;
const linesRead = new WeakMap();
function linesOf(file) {
    if (!file)
        return [];
    const lines = linesRead.get(file) ?? split(file);
    linesRead.set(file, lines);
    return lines;
}
function split(file) {
    return file.text.split('\n').flatMap((whole, index) => {
        const text = (0, text_js_1.collapse)(whole.slice(0, LONGEST_LINE));
        return text ? [{ file: file.path, number: index + 1, indent: whole.search(/\S/), text }] : [];
    });
}
function codeLinesOf(file) {
    let inComment = false;
    return linesOf(file).filter(({ text }) => {
        const commented = inComment || /^\/\*(?:[\s*!\w]|$)/.test(text);
        inComment = commented && !text.includes('*/');
        return !commented && !COMMENT.test(text);
    });
}
function writtenIn(edits, wanted) {
    const linesIf = (file) => (file && wanted(file.path) ? codeLinesOf(file) : []);
    const [old, now] = [edits.flatMap(({ before }) => linesIf(before)), edits.flatMap(({ after }) => linesIf(after))];
    const unformatted = ({ text }) => text.replace(/['"`; ]/g, '');
    return lacking(now, old, unformatted);
}
function lacking(items, others, keyOf) {
    const unmatched = new Map();
    for (const key of others.map(keyOf))
        unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
    return items.filter((item) => {
        const key = keyOf(item);
        const left = unmatched.get(key) ?? 0;
        unmatched.set(key, left - 1);
        return left <= 0;
    });
}
const withoutStrings = (text) => text.replace(exports.STRING, '""');
exports.withoutStrings = withoutStrings;
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
exports.anyOf = anyOf;
function findingAt({ file, number, text }, kind, what) {
    return { kind, key: `${kind} ${file} ${text}`, what, file, line: number, now: (0, text_js_1.oneLine)(text) };
}
