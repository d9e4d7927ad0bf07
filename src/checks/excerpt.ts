// What the agent is shown of a failed check's output.

import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { readEnd } from '../base/files.js';
import { clip, inert, usefulEnd } from '../base/text.js';

const ROOM = 4000;
/** Most programs close with a summary, so this much of the end is always shown. */
const ROOM_FOR_END = 1200;
const GAP = '\n[…]\n';

/** The failing lines and the end of what a log holds from the offset `from`, in 4 KB. */
export async function excerptOfLog(file: string, from = 0): Promise<string> {
  const size = Math.max(0, statSync(file).size - from);
  const end = readEnd(file, Math.min(size, 64_000));
  const wholeEnd = usefulEnd(end, ROOM);
  if (size <= ROOM) return wholeEnd;
  const passages = await failingPassages(file, from);
  if (passages.every((passage) => wholeEnd.includes(firstLine(passage)))) return wholeEnd;

  const shortEnd = usefulEnd(end, ROOM_FOR_END);
  let picked = '';
  for (const passage of passages) {
    const fits = Buffer.byteLength(picked + passage + GAP) <= ROOM - ROOM_FOR_END;
    if (fits && !shortEnd.includes(firstLine(passage))) picked += passage + GAP;
  }
  return picked + usefulEnd(end, ROOM - Buffer.byteLength(picked));
}

// Finds the failures in a check's log, which may be gigabytes long, in constant memory.

/** How test runners and compilers report a failure. */
const FAILURE = anyOf([
  /\n[ \t]*(?:not ok\b(?![^\n]*# (?:TODO|SKIP))|[✖✗✘×✕❌] |● (?!Console)|(?:--- |\[)?FAIL(?:ED|URE)?\b|AssertionError)/,
  /\n(?:E {3}|_{3,} \S[^\n]* _{3,}\n|error\[E\d|panic: )/,
  /error (?:TS|CS)\d|:\d+: (?:fatal )?error\b|\d:\d+ +error | panicked at /,
]);
/** These give no cause, or come from tests that pass too, so they get only the room that failures leave. */
const ERROR = anyOf([
  /\n[ \t]*(?:[\w.$]{0,80}(?:Error|Exception)\b|(?:error|fatal)[:[]|Traceback \(|Segmentation fault)/,
  /\b(?:ERROR|FATAL|FAIL(?:ED)?)\b/,
]);
const PASSED = /^\s*(?:ok\b|[✓✔√] |# Subtest|(?:--- )?PASS\b|warning\b)| (?:PASSED\b|\.\.\. ok$)/;
const LIBRARY_FRAME = /^\s*(?:at |❯ |\S.* \().*(?:node:|node_modules|\/rustc\/)|^\s*\d+: (?:core|std|__rustc)::/;

/** Node frees strings of this size at once, where larger ones pile up. */
const CHUNK = 2 ** 15;
/** What follows a chunk is read with it, since a failure near its end goes on there. */
const LOOKAHEAD = 8000;
const MOST_PASSAGES = 20;

/** Each failure with the lines that follow it, in the log's order, and after those what only looks like one. */
export async function failingPassages(file: string, from: number): Promise<string[]> {
  const failures = collector(FAILURE, 14);
  const errors = collector(ERROR, 6);
  for await (const { text, ahead } of chunksOf(file, from)) {
    failures.search(text, ahead);
    errors.search(text, ahead);
    if (failures.passages.length === MOST_PASSAGES) break;
  }
  const isNew = (error: string) => !failures.passages.some((failure) => failure.includes(firstLine(error)));
  return [...failures.passages, ...errors.passages.filter(isNew).slice(0, 3)];
}

const firstLine = (passage: string): string => passage.split('\n', 1).join('').trim();

function anyOf(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

function collector(pattern: RegExp, mostLines: number) {
  const passages: string[] = [];
  const shapes = new Map<string, number>();
  const search = (text: string, ahead: string): void => {
    const finder = new RegExp(pattern, 'g');
    while (passages.length < MOST_PASSAGES) {
      const match = finder.exec(text);
      if (!match) return;
      const start = text.lastIndexOf('\n', match.index) + 1;
      const lineEnd = text.indexOf('\n', start);
      finder.lastIndex = lineEnd < 0 ? text.length : lineEnd;
      const line = text.slice(Math.max(start, match.index - 200), Math.min(finder.lastIndex, match.index + 300));
      // Lines that differ only in their numbers must not use up the room.
      const shape = line.replace(/\d+/g, '0');
      const seen = shapes.get(shape) ?? 0;
      if (seen === 3 || PASSED.test(line) || passages.at(-1)?.includes(line)) continue;
      shapes.set(shape, seen + 1);
      const following = (text.slice(finder.lastIndex, finder.lastIndex + LOOKAHEAD) + ahead).slice(1, LOOKAHEAD);
      const passage = passageOf(line, following, mostLines);
      if (!passages.includes(passage)) passages.push(passage);
    }
  };
  return { passages, search };
}

function passageOf(first: string, following: string, mostLines: number): string {
  const lines = [first];
  for (const line of following.split('\n')) {
    if (lines.length === mostLines || PASSED.test(line)) break;
    if (line.trim() && !LIBRARY_FRAME.test(clip(line, 400))) lines.push(clip(line, 200));
  }
  return clip(inert(lines.join('\n')), 800);
}

/** Each chunk begins with the line break before its first line, which is quicker to search for than a line's start. */
async function* chunksOf(file: string, from: number): AsyncIterable<{ text: string; ahead: string }> {
  const handle = await open(file, 'r');
  try {
    const { size } = await handle.stat();
    const buffer = Buffer.allocUnsafe(CHUNK + LOOKAHEAD);
    for (let position = from; position < size; ) {
      const { bytesRead } = await handle.read(buffer, 0, buffer.length, position);
      if (bytesRead === 0) return;
      const cut = bytesRead < buffer.length ? bytesRead : endOfLines(buffer);
      const text = withoutColour(buffer.toString('utf8', 0, cut));
      const ahead = withoutColour(buffer.toString('utf8', cut, bytesRead));
      yield { text: position === from ? `\n${text}` : text, ahead };
      position += cut;
    }
  } finally {
    await handle.close();
  }
}

function endOfLines(buffer: Buffer): number {
  const lineBreak = buffer.lastIndexOf('\n', CHUNK);
  return lineBreak > 0 ? lineBreak : CHUNK;
}

function withoutColour(text: string): string {
  const uncoloured = text.includes('\x1b') ? text.replace(COLOUR, '') : text;
  return uncoloured.includes('\r') ? uncoloured.replace(/\r\n?/g, '\n') : uncoloured;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: matching them is the point
const COLOUR = /\x1b\[[\d;]*[A-Za-z]/g;
