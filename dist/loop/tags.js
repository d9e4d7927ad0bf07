"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withoutRecords = exports.promiseTag = void 0;
exports.readSignal = readSignal;
exports.promiseIn = promiseIn;
exports.lastWords = lastWords;
exports.findTags = findTags;
const text_js_1 = require("../base/text.js");
const TAG = /<(promise|blocked|approval|accept|learned|commit|changed-test)>((?:(?!<\1>).)*?)<\/\1>/gis;
const FENCE = /^[ \t]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})(.*)$/gm;
const BLOCK_QUOTE = /^(?:[-*+] +)?>/;
const wordsLike = (...groups) => new RegExp(`\\b(?:${groups.join('|')})\\b`, 'i');
const HEDGE = wordsLike("cannot|unable|not|never|refuse|premature|false(?:ly)?|lie|instead of|without|\\w*n['’]t", 'yet|until|unless|before|once|when|if|after (?:that|they|it)|as soon as|only (?:after|then)|later|too (?:early|soon)', "will|shall|would|could|might|going to|need to|supposed to|\\w+['’]ll", 'still (?:fail|broken|red|open|to)\\w*|(?:so|hence|thus|therefore),? no');
const SEQUENCE = /\b(?:after|then|next)\b.*\b(?:output|print|emit|say|send)\W*$/i;
const SPEECH = /\b(?:output|print|emit|say|write|give|send|claim|promise|tag|reply|respond|signal|declare|finish|end)/i;
const ENGLISH = wordsLike('the|and|with|this|that|it|its|are|has|have|been|now|here|all|both|every\\w*|after|from|you|your|as', 'done|complete|pass(?:es)?|green|clean|ready|works?|good|success\\w*|met|result|summary|answer|output|promise', '[a-z]{3,}(?:ed|ing|ly)|^(?:status|ok|okay|final|yes)$');
const SENTENCE_END = /[.!?]["'”»*)]*(?:\s+|$)|(?![.!?])\p{Sentence_Terminal}["”」』）*)]*\s*/u;
const LEADS_ON = /[:：,，、،][*_\s]*$/;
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
    const promises = tags.filter(({ name }) => name.toLowerCase() === 'promise');
    const faults = promises.map((tag) => faultOf(tag, expected));
    if (faults.includes(undefined))
        return { kind: 'promise' };
    const lastFault = faults.at(-1);
    if (lastFault)
        return { kind: 'near-miss', text: lastFault };
    if (standsBare(message, expected))
        return { kind: 'near-miss', text: `it gave ${expected} without the tag` };
    return { kind: 'none' };
}
const promiseTag = (promise) => `<promise>${promise}</promise>`;
exports.promiseTag = promiseTag;
function promiseIn(prompt) {
    const promises = findTags(prompt).filter(({ name, text }) => name === 'promise' && text);
    const texts = new Set(promises.map(({ text }) => text));
    return texts.size === 1 ? [...texts][0] : undefined;
}
function lastWords(words, length = 100) {
    const untagged = words.replace(/<(promise|accept|learned|commit|changed-test)>.*?<\/\1>\s*$/gms, '');
    return (0, text_js_1.oneLine)((0, text_js_1.inert)(untagged), length) || (0, text_js_1.oneLine)((0, text_js_1.inert)(words), length) || '(said nothing)';
}
function findTags(message) {
    const matches = [...message.matchAll(TAG)];
    const fences = matches.length > 0 ? fencedRanges(message) : [];
    return matches.map((match) => {
        const [whole, name = '', text = ''] = match;
        const { before, after, lineAbove } = surroundings(message, [match.index, match.index + whole.length]);
        const isFenced = fences.some(([from, to]) => from < match.index && match.index < to);
        const isCited = isFenced || BLOCK_QUOTE.test(before);
        const meant = !isCited && (before === '' || after === '');
        return { name, text: (0, text_js_1.collapse)(text), written: text.trim(), meant, before, after, lineAbove };
    });
}
function surroundings(message, [from, to]) {
    const lineStart = message.lastIndexOf('\n', from) + 1;
    const lineEnd = message.indexOf('\n', to);
    const before = message.slice(lineStart, from).trim();
    const after = message.slice(to, lineEnd < 0 ? undefined : lineEnd).trim();
    const above = message.slice(0, lineStart).trimEnd();
    const lineAbove = /<\/[\w-]+>$/.test(above) ? '' : above.slice(above.lastIndexOf('\n') + 1);
    const isEmphasis = /^[*_`]+$/.test(before) && after === [...before].reverse().join('');
    return isEmphasis ? { before: '', after: '', lineAbove } : { before, after, lineAbove };
}
function faultOf(tag, expected) {
    if (tag.name !== 'promise')
        return 'the name of the tag must be in lower case';
    if (tag.text !== expected) {
        return `it promised "${(0, text_js_1.oneLine)(tag.text, 60)}", and the text must match exactly, case included`;
    }
    if (!tag.meant)
        return 'the tag stood inside a sentence, a quote or a code fence, which is only a mention';
    if (isHedged(tag))
        return 'the sentence around the tag refused it or put it off';
    if (isAmongUnreadableWords(tag)) {
        return 'the tag was part of a sentence that Ralph cannot read, so it must stand on its own line, after a full stop';
    }
    return undefined;
}
function fencedRanges(message) {
    const ranges = [];
    let open;
    for (const match of message.matchAll(FENCE)) {
        const [, fence = '', rest = ''] = match;
        if (!open) {
            if (!rest.includes('`'))
                open = { fence, index: match.index };
        }
        else if (fence.startsWith(open.fence) && rest.trim() === '') {
            ranges.push([open.index, match.index]);
            open = undefined;
        }
    }
    if (open)
        ranges.push([open.index, message.length]);
    return ranges;
}
function standsBare(message, expected) {
    const text = (0, text_js_1.collapse)(message);
    const at = text.lastIndexOf(expected);
    const neighbours = text.charAt(at - 1) + text.charAt(at + expected.length);
    return at >= 0 && !/\w/.test(neighbours);
}
function isHedged(tag) {
    const { before, after, leadIn } = sentenceAround(tag);
    const sentence = `${before} ${after}`;
    if (HEDGE.test(sentence) || SEQUENCE.test(sentence.slice(-300)))
        return true;
    return HEDGE.test(leadIn) && SPEECH.test(leadIn);
}
function isAmongUnreadableWords(tag) {
    const { before, after, leadIn } = sentenceAround(tag);
    if (!isReadable(before) || !isReadable(after))
        return true;
    return LEADS_ON.test(leadIn) && !isReadable(leadIn);
}
function sentenceAround({ before, after, lineAbove }) {
    const lastSentence = (text) => text.split(SENTENCE_END).at(-1) ?? '';
    return {
        before: lastSentence(before),
        after: after.split(SENTENCE_END)[0] ?? '',
        leadIn: before === '' ? lastSentence(lineAbove) : '',
    };
}
function isReadable(text) {
    const prose = text.replace(/`[^`]*`|<accept>.*?<\/accept>/g, ' ');
    const words = prose.match(/[\p{L}][\p{L}\p{M}]*/gu) ?? [];
    const spelt = words.filter((word) => !word.startsWith('\u2139'));
    if (spelt.some((word) => /[^a-z]/i.test(word)))
        return false;
    const english = spelt.filter((word) => ENGLISH.test(word));
    return english.length * 3 >= spelt.length;
}
const withoutRecords = (words) => words.replace(/^<(learned|commit|changed-test)>.*?<\/\1>[ \t]*\n?/gms, '').trim();
exports.withoutRecords = withoutRecords;
