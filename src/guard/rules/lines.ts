// Files as lists of lines, and what one list has that another lacks.
import { collapse, oneLine } from '../../base/text.js';
import type { Edit, File, Finding } from '../finding.js';

export interface Line {
  file: string;
  number: number;
  indent: number;
  /** With its white space collapsed. */
  text: string;
}

/** A longer line is data or minified code. Cutting it keeps every pattern quick. */
const LONGEST_LINE = 500;
const COMMENT = /^(?:\/\/(?! ?go:build| ?\+build)|#(?!\[|!\[|if|expect|require)|\* |\*\/?$)/;
export const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`/g;

const linesRead = new WeakMap<File, Line[]>();

/** Every line that is not blank. Each rule asks for them, so a file is split only once. */
export function linesOf(file: File | undefined): Line[] {
  if (!file) return [];
  const lines = linesRead.get(file) ?? split(file);
  linesRead.set(file, lines);
  return lines;
}

function split(file: File): Line[] {
  return file.text.split('\n').flatMap((whole, index) => {
    const text = collapse(whole.slice(0, LONGEST_LINE));
    return text ? [{ file: file.path, number: index + 1, indent: whole.search(/\S/), text }] : [];
  });
}

/** The lines that are not comments. */
export function codeLinesOf(file: File | undefined): Line[] {
  let inComment = false;
  return linesOf(file).filter(({ text }) => {
    const commented = inComment || /^\/\*(?:[\s*!\w]|$)/.test(text);
    inComment = commented && !text.includes('*/');
    return !commented && !COMMENT.test(text);
  });
}

/** The lines of code that a change wrote in the files that `wanted` picks. A line that only moved is not among them. */
export function writtenIn(edits: Edit[], wanted: (path: string) => boolean): Line[] {
  const linesIf = (file: File | undefined) => (file && wanted(file.path) ? codeLinesOf(file) : []);
  const [old, now] = [edits.flatMap(({ before }) => linesIf(before)), edits.flatMap(({ after }) => linesIf(after))];
  const unformatted = ({ text }: Line) => text.replace(/['"`; ]/g, '');
  return lacking(now, old, unformatted);
}

/** Those of `items` that have no counterpart in `others`. Each of the others stands for one item only. */
export function lacking<Item>(items: Item[], others: Item[], keyOf: (item: Item) => string): Item[] {
  const unmatched = new Map<string, number>();
  for (const key of others.map(keyOf)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const left = unmatched.get(key) ?? 0;
    unmatched.set(key, left - 1);
    return left <= 0;
  });
}

export const withoutStrings = (text: string): string => text.replace(STRING, '""');

export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

export function findingAt({ file, number, text }: Line, kind: Finding['kind'], what: string): Finding {
  return { kind, key: `${kind} ${file} ${text}`, what, file, line: number, now: oneLine(text) };
}
