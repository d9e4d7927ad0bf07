// Reads the agent's final message. Missing a promise costs one iteration; accepting a false one loses the loop.
import { clip, collapse, inert, oneLine } from '../base/text.js';
import type { Signal } from './loop.js';

export interface Tag {
  name: string;
  text: string;
  /** The same, with its lines kept. */
  written: string;
  /** It begins or ends its line, outside any code fence or block quote. */
  meant: boolean;
  /** The rest of its line, on either side. */
  before: string;
  after: string;
  /** The nearest line above that is not blank. */
  lineAbove: string;
}

type Range = [from: number, to: number];

const TAG = /<(promise|blocked|approval|accept|learned|commit|changed-test)>((?:(?!<\1>).)*?)<\/\1>/gis;
const FENCE = /^[ \t]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})(.*)$/gm;
const BLOCK_QUOTE = /^(?:[-*+] +)?>/;

const wordsLike = (...groups: string[]): RegExp => new RegExp(`\\b(?:${groups.join('|')})\\b`, 'i');

const HEDGE = wordsLike(
  "cannot|unable|not|never|refuse|premature|false(?:ly)?|lie|instead of|without|\\w*n['’]t",
  'yet|until|unless|before|once|when|if|after (?:that|they|it)|as soon as|only (?:after|then)|later|too (?:early|soon)',
  "will|shall|would|could|might|going to|need to|supposed to|\\w+['’]ll",
  'still (?:fail|broken|red|open|to)\\w*|(?:so|hence|thus|therefore),? no',
);
const SEQUENCE = /\b(?:after|then|next)\b.*\b(?:output|print|emit|say|send)\W*$/i;
const SPEECH = /\b(?:output|print|emit|say|write|give|send|claim|promise|tag|reply|respond|signal|declare|finish|end)/i;

/** Words that are common in an English report and rare in other languages, which rules out `is`, `no` and `test`. */
const ENGLISH = wordsLike(
  'the|and|with|this|that|it|its|are|has|have|been|now|here|all|both|every\\w*|after|from|you|your|as',
  'done|complete|pass(?:es)?|green|clean|ready|works?|good|success\\w*|met|result|summary|answer|output|promise',
  '[a-z]{3,}(?:ed|ing|ly)|^(?:status|ok|okay|final|yes)$',
);

/** The marks of Chinese, Japanese, Arabic, the Indic scripts and others need no space after them. */
const SENTENCE_END = /[.!?]["'”»*)]*(?:\s+|$)|(?![.!?])\p{Sentence_Terminal}["”」』）*)]*\s*/u;
const LEADS_ON = /[:：,，、،][*_\s]*$/;

export function readSignal(message: string, promise: string | null): Signal {
  const tags = findTags(message);
  for (const kind of ['blocked', 'approval'] as const) {
    const tag = tags.find(({ name, meant }) => name === kind && meant);
    if (tag) return { kind, text: clip(tag.text, 4000) || 'No reason was given.' };
  }
  if (promise === null) return { kind: 'none' };

  const expected = collapse(promise);
  const promises = tags.filter(({ name }) => name.toLowerCase() === 'promise');
  const faults = promises.map((tag) => faultOf(tag, expected));
  if (faults.includes(undefined)) return { kind: 'promise' };
  const lastFault = faults.at(-1);
  if (lastFault) return { kind: 'near-miss', text: lastFault };
  if (standsBare(message, expected)) return { kind: 'near-miss', text: `it gave ${expected} without the tag` };
  return { kind: 'none' };
}

export const promiseTag = (promise: string): string => `<promise>${promise}</promise>`;

/** The promise that a prompt asks for, if it names just one. */
export function promiseIn(prompt: string): string | undefined {
  const promises = findTags(prompt).filter(({ name, text }) => name === 'promise' && text);
  const texts = new Set(promises.map(({ text }) => text));
  return texts.size === 1 ? [...texts][0] : undefined;
}

/** What the agent said, without its promise tag. */
export function lastWords(words: string, length = 100): string {
  const untagged = words.replace(/<(promise|accept|learned|commit|changed-test)>.*?<\/\1>\s*$/gms, '');
  return oneLine(inert(untagged), length) || oneLine(inert(words), length) || '(said nothing)';
}

export function findTags(message: string): Tag[] {
  const matches = [...message.matchAll(TAG)];
  const fences = matches.length > 0 ? fencedRanges(message) : [];
  return matches.map((match) => {
    const [whole, name = '', text = ''] = match;
    const { before, after, lineAbove } = surroundings(message, [match.index, match.index + whole.length]);
    const isFenced = fences.some(([from, to]) => from < match.index && match.index < to);
    const isCited = isFenced || BLOCK_QUOTE.test(before);
    const meant = !isCited && (before === '' || after === '');
    return { name, text: collapse(text), written: text.trim(), meant, before, after, lineAbove };
  });
}

function surroundings(message: string, [from, to]: Range): Pick<Tag, 'before' | 'after' | 'lineAbove'> {
  const lineStart = message.lastIndexOf('\n', from) + 1;
  const lineEnd = message.indexOf('\n', to);
  const before = message.slice(lineStart, from).trim();
  const after = message.slice(to, lineEnd < 0 ? undefined : lineEnd).trim();
  const above = message.slice(0, lineStart).trimEnd();
  // What stands in another tag says nothing about this one.
  const lineAbove = /<\/[\w-]+>$/.test(above) ? '' : above.slice(above.lastIndexOf('\n') + 1);
  // A tag in bold or in backticks still has its line to itself.
  const isEmphasis = /^[*_`]+$/.test(before) && after === [...before].reverse().join('');
  return isEmphasis ? { before: '', after: '', lineAbove } : { before, after, lineAbove };
}

/** Why a tag does not count, in words for the agent. */
function faultOf(tag: Tag, expected: string): string | undefined {
  if (tag.name !== 'promise') return 'the name of the tag must be in lower case';
  if (tag.text !== expected) {
    return `it promised "${oneLine(tag.text, 60)}", and the text must match exactly, case included`;
  }
  if (!tag.meant) return 'the tag stood inside a sentence, a quote or a code fence, which is only a mention';
  if (isHedged(tag)) return 'the sentence around the tag refused it or put it off';
  if (isAmongUnreadableWords(tag)) {
    return 'the tag was part of a sentence that Ralph cannot read, so it must stand on its own line, after a full stop';
  }
  return undefined;
}

function fencedRanges(message: string): Range[] {
  const ranges: Range[] = [];
  let open: { fence: string; index: number } | undefined;
  for (const match of message.matchAll(FENCE)) {
    const [, fence = '', rest = ''] = match;
    if (!open) {
      // With backticks after it, it is inline code.
      if (!rest.includes('`')) open = { fence, index: match.index };
    } else if (fence.startsWith(open.fence) && rest.trim() === '') {
      ranges.push([open.index, match.index]);
      open = undefined;
    }
  }
  if (open) ranges.push([open.index, message.length]);
  return ranges;
}

function standsBare(message: string, expected: string): boolean {
  const text = collapse(message);
  const at = text.lastIndexOf(expected);
  const neighbours = text.charAt(at - 1) + text.charAt(at + expected.length);
  return at >= 0 && !/\w/.test(neighbours);
}

/**
 * Whether the words around a promise tag take it back. Ralph reads only English, and trusts no words that it cannot read.
 */
function isHedged(tag: Tag): boolean {
  const { before, after, leadIn } = sentenceAround(tag);
  const sentence = `${before} ${after}`;
  if (HEDGE.test(sentence) || SEQUENCE.test(sentence.slice(-300))) return true;
  return HEDGE.test(leadIn) && SPEECH.test(leadIn);
}

/** Many languages put the verb last, so a refusal can stand after the tag as well as before it. */
function isAmongUnreadableWords(tag: Tag): boolean {
  const { before, after, leadIn } = sentenceAround(tag);
  if (!isReadable(before) || !isReadable(after)) return true;
  return LEADS_ON.test(leadIn) && !isReadable(leadIn);
}

function sentenceAround({ before, after, lineAbove }: Tag) {
  const lastSentence = (text: string) => text.split(SENTENCE_END).at(-1) ?? '';
  return {
    before: lastSentence(before),
    after: after.split(SENTENCE_END)[0] ?? '',
    // A sentence can run on from the line above: "Once it passes I will print:".
    leadIn: before === '' ? lastSentence(lineAbove) : '',
  };
}

function isReadable(text: string): boolean {
  const prose = text.replace(/`[^`]*`|<accept>.*?<\/accept>/g, ' ');
  const words = prose.match(/[\p{L}][\p{L}\p{M}]*/gu) ?? [];
  // U+2139 is the information emoji, which Unicode counts as a letter.
  const spelt = words.filter((word) => !word.startsWith('\u2139'));
  if (spelt.some((word) => /[^a-z]/i.test(word))) return false;
  // Programmers mix English words into every language, so one of them proves little.
  const english = spelt.filter((word) => ENGLISH.test(word));
  return english.length * 3 >= spelt.length;
}

/** Without the tags whose content Ralph has taken, and that the next agent would only repeat. */
export const withoutRecords = (words: string): string =>
  words.replace(/^<(learned|commit|changed-test)>.*?<\/\1>[ \t]*\n?/gms, '').trim();
