"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isHedged = isHedged;
exports.isAmongUnreadableWords = isAmongUnreadableWords;
const wordsLike = (...groups) => new RegExp(`\\b(?:${groups.join('|')})\\b`, 'i');
const HEDGE = wordsLike("cannot|unable|not|never|refuse|premature|false(?:ly)?|lie|instead of|without|\\w*n['’]t", 'yet|until|unless|before|once|when|if|after (?:that|they|it)|as soon as|only (?:after|then)|later|too (?:early|soon)', "will|shall|would|could|might|going to|need to|supposed to|\\w+['’]ll", 'still (?:fail|broken|red|open|to)\\w*|(?:so|hence|thus|therefore),? no');
const SEQUENCE = /\b(?:after|then|next)\b.*\b(?:output|print|emit|say|send)\W*$/i;
const SPEECH = /\b(?:output|print|emit|say|write|give|send|claim|promise|tag|reply|respond|signal|declare|finish|end)/i;
const ENGLISH = wordsLike('the|and|with|this|that|it|its|are|has|have|been|now|here|all|both|every\\w*|after|from|you|your|as', 'done|complete|pass(?:es)?|green|clean|ready|works?|good|success\\w*|met|result|summary|answer|output|promise', '[a-z]{3,}(?:ed|ing|ly)|^(?:status|ok|okay|final|yes)$');
const SENTENCE_END = /[.!?]["'”»*)]*(?:\s+|$)|(?![.!?])\p{Sentence_Terminal}["”」』）*)]*\s*/u;
const LEADS_ON = /[:：,，、،][*_\s]*$/;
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
