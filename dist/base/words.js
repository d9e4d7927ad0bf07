"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unquote = exports.isQuoted = void 0;
exports.splitWords = splitWords;
const QUOTES = ['"“”„', "'‘’"];
function splitWords(text) {
    const words = [];
    const ends = quotedSpans(text);
    for (let at = 0; at < text.length; at++) {
        const start = at;
        while (/\S/.test(text.charAt(at)))
            at = ends.get(at) ?? at + 1;
        if (at > start)
            words.push({ text: text.slice(start, at), start, end: at });
    }
    return words;
}
const isQuoted = (text) => !text.startsWith('`') && quotedSpans(text).get(0) === text.length;
exports.isQuoted = isQuoted;
const unquote = (text) => ((0, exports.isQuoted)(text) ? text.slice(1, -1) : text);
exports.unquote = unquote;
function quotedSpans(text) {
    const ends = new Map();
    const open = QUOTES.map(() => []);
    for (const { 0: mark, index } of text.matchAll(/(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|\\["']|["“”„'‘’]/gs)) {
        if (mark.startsWith('`'))
            ends.set(index, index + mark.length);
        const starts = open[QUOTES.findIndex((family) => family.includes(mark))];
        if (!starts)
            continue;
        const [before, after] = [text[index - 1] ?? ' ', text[index + 1] ?? ' '];
        const mayOpen = /[\s([{=]/.test(before) || starts.at(-1) === index - 1;
        const mayClose = starts.length > 0 && !/[\p{L}\p{N}]/u.test(after);
        if (mayClose && (!mayOpen || /[\s)\]}]/.test(after)))
            ends.set(starts.pop(), index + 1);
        else if (mayOpen)
            starts.push(index);
    }
    return ends;
}
