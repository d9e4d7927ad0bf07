// Reads the agent's final message. Missing a promise costs one iteration; accepting a false one loses the loop.
import { clip, collapse, inert, oneLine } from '../base/text.js';

export type Signal = { kind: 'none' | 'promise' } | { kind: 'blocked' | 'approval' | 'near-miss'; text: string };

export interface Tag {
  name: string;
  text: string;
  /** It begins or ends its line, outside any code fence or block quote. */
  meant: boolean;
  before: string;
  after: string;
  lineAbove: string;
}

const TAG = /<(promise|blocked|approval|accept)>((?:(?!<\1>).)*?)<\/\1>/gis;
const HEDGE =
  /\b(?:cannot|unable|not|never|refuse|premature|false(?:ly)?|lie|instead of|without|yet|until|unless|before|once|when|if|after (?:that|they|it)|as soon as|only (?:after|then)|will|shall|would|could|might|going to|need to|supposed to|later|too (?:early|soon)|still (?:fail|broken|red|open|to)\w*|(?:so|hence|thus|therefore),? no)\b|n['’]t\b|['’]ll\b/i;
const SEQUENCE = /\b(?:after|then|next)\b.*\b(?:output|print|emit|say|send)\W*$/i;
const SPEECH = /\b(?:output|print|emit|say|write|give|send|claim|promise|tag|reply|respond|signal|declare|finish|end)/i;

export function readSignal(message: string, promise: string | null): Signal {
  const tags = findTags(message);
  for (const kind of ['blocked', 'approval'] as const) {
    const tag = tags.find(({ name, meant }) => name === kind && meant);
    if (tag) return { kind, text: clip(tag.text, 4000) || 'No reason was given.' };
  }
  if (promise === null) return { kind: 'none' };

  const expected = collapse(promise);
  const misses = tags.filter(({ name }) => name.toLowerCase() === 'promise').map((tag) => whyNot(tag, expected));
  if (misses.includes(undefined)) return { kind: 'promise' };
  const miss = misses.at(-1) ?? (standsBare(message, expected) ? `it gave ${expected} without the tag` : undefined);
  return miss ? { kind: 'near-miss', text: miss } : { kind: 'none' };
}

export const promiseTag = (promise: string): string => `<promise>${promise}</promise>`;

/** The promise that a prompt asks for, if it names just one. */
export function promiseIn(prompt: string): string | undefined {
  const named = new Set(findTags(prompt).flatMap(({ name, text }) => (name === 'promise' && text ? [text] : [])));
  return named.size === 1 ? [...named][0] : undefined;
}

export function findTags(message: string): Tag[] {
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
      text: collapse(text),
      meant: !cited && (wrapped || before === '' || after === ''),
      before: wrapped ? '' : before,
      after: wrapped ? '' : after,
      lineAbove: above.slice(above.lastIndexOf('\n') + 1),
    };
  });
}

function whyNot(tag: Tag, expected: string): string | undefined {
  if (tag.name !== 'promise') return 'the name of the tag must be in lower case';
  if (tag.text !== expected)
    return `it promised "${oneLine(tag.text, 60)}", and the text must match exactly, case included`;
  if (!tag.meant) return 'the tag stood inside a sentence, a quote or a code fence, which is only a mention';
  return isHedged(tag) ? 'the sentence around the tag refused it or put it off' : undefined;
}

function isHedged({ before, after, lineAbove }: Tag): boolean {
  const sentences = (text: string) => text.split(/[.!?。]["'”*)]*(?:\s+|$)/);
  const sentence = `${sentences(before).at(-1)} ${sentences(after)[0]}`;
  if (HEDGE.test(sentence) || SEQUENCE.test(sentence.slice(-300))) return true;
  // A sentence can run on from the line above: "Once it passes I will print:".
  const leadIn = before === '' ? (sentences(lineAbove).at(-1) ?? '') : '';
  return HEDGE.test(leadIn) && SPEECH.test(leadIn);
}

function fencedRanges(message: string): [number, number][] {
  const ranges: [number, number][] = [];
  let open: { fence: string; index: number } | undefined;
  for (const { 1: fence = '', 2: rest = '', index } of message.matchAll(
    /^[ \t]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})(.*)$/gm,
  )) {
    if (!open && !rest.includes('`')) open = { fence, index };
    else if (open && fence.startsWith(open.fence) && rest.trim() === '') {
      ranges.push([open.index, index]);
      open = undefined;
    }
  }
  return open ? [...ranges, [open.index, message.length]] : ranges;
}

function standsBare(message: string, expected: string): boolean {
  const text = collapse(message);
  const at = text.lastIndexOf(expected);
  return at >= 0 && !/\w/.test(text.charAt(at - 1) + text.charAt(at + expected.length));
}

/** What the agent said, without its promise tag. */
export const lastWords = (words: string, length = 100): string =>
  oneLine(inert(words.replace(/<(promise|accept)>.*?<\/\1>\s*$/gms, '')), length) ||
  oneLine(inert(words), length) ||
  '(said nothing)';
