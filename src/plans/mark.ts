// Marks a task as done in its plan, or reopens it, and changes nothing else.
import { chmodSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '../base/errors.js';
import { decode, writeAtomically } from '../base/files.js';
import { decidingItems, isDone, pairUp, type Task } from '../loop/plan.js';
import { assemble } from './assemble.js';
import type { Edit } from './format.js';
import { formatOf } from './list.js';
import { readPlan } from './read.js';

/** Whether the task is to be done. Or else its work is undone, and only the items with these texts keep their marks. */
export type Marking = boolean | { keep: string[] };

/** The source comes back as it was if the task is in that state already, or has no `howToMark`. */
export function markTask(source: string, file: string, id: string, marking: Marking): string {
  return editsFor(source, file, id, marking).reduceRight(
    (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
    source,
  );
}

/** Keeps the file's encoding, byte order mark and permissions, and a link to it. Returns whether it changed. */
export function markTaskInFile(folder: string, file: string, id: string, marking: Marking): boolean {
  // This words the refusal if the plan is missing, too large or broken.
  readPlan(folder, file);
  const path = realpathSync(resolve(folder, file));
  const bytes = readFileSync(path);
  const source = decode(bytes);
  const edits = editsFor(source, resolve(folder, file), id, marking);
  if (edits.length === 0) return false;

  const encode = encoderOf(bytes, source);
  const byteAt = (offset: number) => bytes.length - encode(source.slice(offset)).length;
  const edited = edits.reduceRight(
    (result, { start, end, text }) =>
      Buffer.concat([result.subarray(0, byteAt(start)), encode(text), result.subarray(byteAt(end))]),
    bytes,
  );
  const { mode } = statSync(path);
  writeAtomically(path, edited);
  chmodSync(path, mode);
  return true;
}

function editsFor(source: string, file: string, id: string, marking: Marking): Edit[] {
  const { drafts } = formatOf(file).read(source, file);
  const tasks = assemble(drafts);
  const index = tasks.findIndex((task) => task.id === id);
  const task = tasks[index];
  if (!task) throw new Refusal(`The plan ${file} has no task ${id}. Check the id.`);
  const mark = drafts[index]?.mark;
  if (!mark) return [];
  if (typeof marking !== 'boolean' && mark.reset) return inOrder(mark.reset(keptItems(task, marking.keep)));
  const done = marking === true;
  return isDone(task) === done ? [] : inOrder(mark.edits(done));
}

const inOrder = (edits: Edit[]): Edit[] => edits.sort((a, b) => a.start - b.start);

/** The task must come out open, even if the items that it lacked are gone from the plan. */
function keptItems(task: Task, texts: string[]): Set<number> {
  const pairs = pairUp(
    texts,
    task.items.map(({ text }) => text),
  );
  const kept = new Set(pairs.flatMap((pair, index) => (pair === undefined ? [] : index)));
  const staysDone = decidingItems(task).every((item) => kept.has(task.items.indexOf(item)));
  return staysDone ? new Set() : kept;
}

const UNICODE_ENCODERS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(text, 'utf16le'),
  (text: string) => Buffer.from(text, 'utf16le').swap16(),
];

/** The encoding that gives these bytes, after any byte order mark. */
function encoderOf(bytes: Buffer, source: string): (text: string) => Buffer {
  return UNICODE_ENCODERS.find((encode) => {
    const encoded = encode(source);
    return bytes.subarray(-encoded.length).equals(encoded);
  }) as (text: string) => Buffer;
}
