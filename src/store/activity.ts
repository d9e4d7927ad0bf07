// A lane's spans, one on each line. A later line with the same id takes the place of an earlier one.
import { existsSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { appendLines } from '../base/files.js';
import { touchAfterKill } from '../base/job.js';
import { readNewRecords } from '../base/json-lines.js';
import type { Place } from '../base/locate.js';
import { privateFolderOf, workerFolderOf } from '../base/private-folder.js';
import { isAlive } from '../base/process.js';
import type { Span } from '../loop/activity.js';

/** A span that runs has the id of the process that is watching it. */
type Line = Span & { watcher?: number };

const PULSE_MS = 1000;
/** A file's time can be this much behind the clock. */
const CLOCK_LAG_MS = 10;

/** The marks of this process, whose times say until when it lived. */
const marks = new Set<string>();
let count = 0;

const readSoFar = new Map<string, { lines: Map<string, Line>; offset: number }>();

export function recordSpans(place: Place, spans: Span[]): void {
  // A loop that was purged stays so.
  if (!existsSync(privateFolderOf(place).dir)) return;
  const lines = spans.map((span): Line => (span.to === undefined ? { ...span, watcher: process.pid } : span));
  appendLines(
    fileOf(place),
    lines.map((line) => JSON.stringify(line)),
  );
  if (lines.some(({ watcher }) => watcher)) keepMarking(markOf(place, process.pid));
}

/** Records that `work`, which runs the project's code in the lane's folder, is running. */
export async function asSpan<T>(
  place: Place,
  kind: Span['kind'],
  work: () => Promise<T>,
  since = Date.now(),
): Promise<T> {
  const span = { id: `${process.pid}-${since}-${count++}`, kind, from: since - CLOCK_LAG_MS };
  recordSpans(place, [span]);
  try {
    return await work();
  } finally {
    recordSpans(place, [{ ...span, to: Date.now() }]);
  }
}

export function readSpans(place: Place): Span[] {
  return [...linesIn(fileOf(place)).values()].map((line) => {
    if (!line.watcher || isAlive({ pid: line.watcher })) return line;
    return { ...line, to: statSync(markOf(place, line.watcher), { throwIfNoEntry: false })?.mtimeMs ?? line.from };
  });
}

/** The file only grows, so a process reads each line once. */
function linesIn(file: string): Map<string, Line> {
  const { lines, offset } = readSoFar.get(file) ?? { lines: new Map<string, Line>(), offset: 0 };
  const end = readNewRecords<Line>(file, offset, ['"from"'], (line) => lines.set(line.id, line));
  readSoFar.set(file, { lines, offset: end });
  return lines;
}

function keepMarking(mark: string): void {
  if (marks.has(mark)) return;
  marks.add(mark);
  writeFileSync(mark, '');
  touchAfterKill(mark);
  const pulse = () => existsSync(mark) && utimesSync(mark, new Date(), new Date());
  setInterval(pulse, PULSE_MS).unref();
}

const fileOf = (place: Place): string => join(workerFolderOf(place), 'activity.jsonl');

const markOf = (place: Place, pid: number): string => join(privateFolderOf(place).dir, `alive-${pid}`);
