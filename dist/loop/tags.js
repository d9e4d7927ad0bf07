"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.lastWords = exports.promiseTag = void 0;
exports.readSignal = readSignal;
exports.promiseIn = promiseIn;
exports.findTags = findTags;
const text_js_1 = require("../base/text.js");
const TAG = /<(promise|blocked|approval|accept)>((?:(?!<\1>).)*?)<\/\1>/gis;
const HEDGE = /\b(?:cannot|unable|not|never|refuse|premature|false(?:ly)?|lie|instead of|without|yet|until|unless|before|once|when|if|after (?:that|they|it)|as soon as|only (?:after|then)|will|shall|would|could|might|going to|need to|supposed to|later|too (?:early|soon)|still (?:fail|broken|red|open|to)\w*|(?:so|hence|thus|therefore),? no)\b|n['’]t\b|['’]ll\b/i;
const SEQUENCE = /\b(?:after|then|next)\b.*\b(?:output|print|emit|say|send)\W*$/i;
const SPEECH = /\b(?:output|print|emit|say|write|give|send|claim|promise|tag|reply|respond|signal|declare|finish|end)/i;
function readSignal(message, promise) {
    const tags = findTags(message);
    for (const kind of ['blocked', 'approval']) {
        const tag = tags.find(({ name, meant }) => name === kind && meant);
        if (tag)
            return { kind, text: (0, text_js_1.clip)(tag.text, 4000) || 'No reason was given.' };
    }
    if (promise === null)
        return { kind: 'none' };
    const expected = (0, text_js_1.collapse)(promise);
    const misses = tags.filter(({ name }) => name.toLowerCase() === 'promise').map((tag) => whyNot(tag, expected));
    if (misses.includes(undefined))
        return { kind: 'promise' };
    const miss = misses.at(-1) ?? (standsBare(message, expected) ? `it gave ${expected} without the tag` : undefined);
    return miss ? { kind: 'near-miss', text: miss } : { kind: 'none' };
}
const promiseTag = (promise) => `<promise>${promise}</promise>`;
exports.promiseTag = promiseTag;
function promiseIn(prompt) {
    const named = new Set(findTags(prompt).flatMap(({ name, text }) => (name === 'promise' && text ? [text] : [])));
    return named.size === 1 ? [...named][0] : undefined;
}
function findTags(message) {
    const matches = [...message.matchAll(TAG)];
    const fences = matches.length > 0 ? fencedRanges(message) : [];
    return matches.map(({ 0: whole, 1: name = '', 2: text = '', index }) => {
        const lineStart = message.lastIndexOf('\n', index) + 1;
        const lineEnd = message.indexOf('\n', index + whole.length);
        const before = message.slice(lineStart, index).trim();
        const after = message.slice(index + whole.length, lineEnd < 0 ? undefined : lineEnd).trim();
        const wrapped = /^[*_`]+$/.test(before) && after === [...before].reverse().join('');
        const cited = /^(?:[-*+] +)?>/.test(before) || fences.some(([from, to]) => from < index && index < to);
        const above = message.slice(0, lineStart).trimEnd();
        return {
            name,
            text: (0, text_js_1.collapse)(text),
            meant: !cited && (wrapped || before === '' || after === ''),
            before: wrapped ? '' : before,
            after: wrapped ? '' : after,
            lineAbove: above.slice(above.lastIndexOf('\n') + 1),
        };
    });
}
function whyNot(tag, expected) {
    if (tag.name !== 'promise')
        return 'the name of the tag must be in lower case';
    if (tag.text !== expected)
        return `it promised "${(0, text_js_1.oneLine)(tag.text, 60)}", and the text must match exactly, case included`;
    if (!tag.meant)
        return 'the tag stood inside a sentence, a quote or a code fence, which is only a mention';
    return isHedged(tag) ? 'the sentence around the tag refused it or put it off' : undefined;
}
function isHedged({ before, after, lineAbove }) {
    const sentences = (text) => text.split(/[.!?。]["'”*)]*(?:\s+|$)/);
    const sentence = `${sentences(before).at(-1)} ${sentences(after)[0]}`;
    if (HEDGE.test(sentence) || SEQUENCE.test(sentence.slice(-300)))
        return true;
    const leadIn = before === '' ? (sentences(lineAbove).at(-1) ?? '') : '';
    return HEDGE.test(leadIn) && SPEECH.test(leadIn);
}
function fencedRanges(message) {
    const ranges = [];
    let open;
    for (const { 1: fence = '', 2: rest = '', index } of message.matchAll(/^[ \t]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})(.*)$/gm)) {
        if (!open && !rest.includes('`'))
            open = { fence, index };
        else if (open && fence.startsWith(open.fence) && rest.trim() === '') {
            ranges.push([open.index, index]);
            open = undefined;
        }
    }
    return open ? [...ranges, [open.index, message.length]] : ranges;
}
function standsBare(message, expected) {
    const text = (0, text_js_1.collapse)(message);
    const at = text.lastIndexOf(expected);
    return at >= 0 && !/\w/.test(text.charAt(at - 1) + text.charAt(at + expected.length));
}
const lastWords = (words, length = 100) => (0, text_js_1.oneLine)((0, text_js_1.inert)(words.replace(/<(promise|accept)>.*?<\/\1>\s*$/gms, '')), length) ||
    (0, text_js_1.oneLine)((0, text_js_1.inert)(words), length) ||
    '(said nothing)';
exports.lastWords = lastWords;
