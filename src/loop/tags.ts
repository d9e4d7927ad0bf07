// Reads the agent's final message. Missing a promise costs one iteration; accepting a false one loses the loop.

import { clip, collapse, inert, oneLine } from '../base/text.js';
import { isAmongUnreadableWords, isHedged } from './hedges.js';
import type { Signal } from './loop.js';

export interface Tag {
  name: string;
  text: string;
  /** It begins or ends its line, outside any code fence or block quote. */
  meant: boolean;
  /** The rest of its line, on either side. */
  before: string;
  after: string;
  /** The nearest line above that is not blank. */
  lineAbove: string;
}

type Range = [from: number, to: number];

const TAG = /<(promise|blocked|approval|accept|learned)>((?:(?!<\1>).)*?)<\/\1>/gis;
const FENCE = /^[ \t]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})(.*)$/gm;
const BLOCK_QUOTE = /^(?:[-*+] +)?>/;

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
  const untagged = words.replace(/<(promise|accept|learned)>.*?<\/\1>\s*$/gms, '');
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
    return { name, text: collapse(text), meant, before, after, lineAbove };
  });
}

function surroundings(message: string, [from, to]: Range): Pick<Tag, 'before' | 'after' | 'lineAbove'> {
  const lineStart = message.lastIndexOf('\n', from) + 1;
  const lineEnd = message.indexOf('\n', to);
  const before = message.slice(lineStart, from).trim();
  const after = message.slice(to, lineEnd < 0 ? undefined : lineEnd).trim();
  const above = message.slice(0, lineStart).trimEnd();
  const lineAbove = above.slice(above.lastIndexOf('\n') + 1);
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
