// The append-only history of a loop: one JSON event per line. It lies in the private folder, with a copy among the
// records for people and their scripts.

import { copyFileSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { appendLines } from '../base/files.js';
import { sizeOf } from '../base/json-lines.js';
import { type Place, recordsOf, textOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { masking } from '../base/secrets.js';
import { type Activity, activityOf, workersOf, workerView } from '../loop/lanes.js';
import { type Evidence, type Iteration, isCutShort, type Loop, type Status } from '../loop/loop.js';
import type { Fields } from './front-matter.js';
import { fieldsOf } from './state-file.js';

export type Event =
  | { type: 'start'; loop: Fields & { prompt: string; base: Loop['work']['base'] } }
  /** A worker's iteration does not follow from the one before, so `from` has the tree that it began with. */
  | ({ type: 'iteration'; from?: string } & Iteration)
  | { type: 'gates'; iteration: number; evidence: Evidence[] }
  | ({ type: 'status'; iteration: number; detail: string } & Status)
  | { type: 'note'; iteration: number; text: string }
  | { type: 'move'; iteration: number; name: string; from: string; to: string; tree: string }
  /** The two trees differ by what the person has changed, and nothing else. */
  | { type: 'edits'; iteration: number; from: string; to: string; files: string[] }
  | { type: 'worker'; iteration: number; worker: number; task: string | null; activity: Activity }
  | { type: 'rewind'; to: string; tree: string; undo: { name: string; tree: string } };

export type Entry = Event & { at: string };

/** An iteration with what it cost by itself, and what the gates said of it. */
export interface IterationRecord extends Iteration {
  at: string;
  own: { ms: number; tokens: number; cost: number };
  evidence: Evidence[];
}

const NAME = 'journal.jsonl';

/** The copy that people are pointed to. */
export const journalOf = (place: Place): string => recordsOf(place, NAME);

const originalOf = (place: Place): string => join(privateFolderOf(place).dir, NAME);

export function record(place: Place & Pick<Loop, 'removed_folder'>, events: Event[]): void {
  if (events.length === 0) return;
  const at = new Date().toISOString();
  const lines = events.map((event) => JSON.stringify({ at, ...event }, masking));
  const [original, copy] = [originalOf(place), journalOf(place)];
  // Format version 1 kept only the copy.
  if (!existsSync(original) && existsSync(copy)) copyWhole(copy, original);
  const isUpToDate = sizeOf(copy) === sizeOf(original);
  appendLines(original, lines);
  // Only the writer of the state file brings back a copy that is gone.
  if (original === copy || place.removed_folder || !existsSync(copy)) return;
  if (isUpToDate) appendLines(copy, lines);
  else copyWhole(original, copy);
}

export function restoreJournal(place: Place): void {
  if (!existsSync(journalOf(place)) && existsSync(originalOf(place))) copyWhole(originalOf(place), journalOf(place));
}

function copyWhole(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, `${to}.tmp`);
  renameSync(`${to}.tmp`, to);
}

/** The events are derived from each change of state, so no action can forget one. */
export function eventsBetween(before: Loop | undefined, after: Loop): Event[] {
  const { iteration, status, reason, detail, prompt, messages } = after;
  const { base } = after.work;
  if (!before) return [{ type: 'start', loop: { ...fieldsOf(after), prompt, base } }];

  const events = after.parallel ? workerEvents(before, after) : iterationEvents(before, after);
  const guidance = messages.guidance.filter((text) => !before.messages.guidance.includes(text));
  const notices = messages.notices.filter((text) => !before.messages.notices.includes(text));
  for (const text of [...guidance.map((each) => `Guidance: ${each}`), ...notices]) {
    events.push({ type: 'note', iteration, text });
  }
  if (status !== before.status || reason !== before.reason) {
    events.push({ type: 'status', iteration, status, reason, detail } as Event);
  }
  return events;
}

function iterationEvents(before: Loop, after: Loop): Event[] {
  const { last, evidence } = after.work;
  const events: Event[] = [];
  const from = before.worker && before.work.last?.snapshot?.tree;
  if (last && after.phase === 'judging' && isCutShort(before)) events.push({ type: 'iteration', ...last, from });
  if (evidence !== before.work.evidence && evidence.length > 0)
    events.push({ type: 'gates', iteration: after.iteration, evidence });
  return events;
}

function workerEvents(before: Loop, after: Loop): Event[] {
  return workersOf(after).flatMap((worker, index): Event[] => {
    const earlier = workersOf(before)[index];
    if (!earlier) return [];
    const { number, task, iteration } = worker;
    const events = iterationEvents(workerView(before, number), workerView(after, number));
    const activity = activityOf(after, worker);
    const hasChanged = task !== earlier.task || activity !== activityOf(before, earlier);
    return hasChanged ? [...events, { type: 'worker', iteration, worker: number, task, activity }] : events;
  });
}

export function readJournal(place: Place): Entry[] {
  const text = textOf(originalOf(place)) || textOf(journalOf(place));
  return text.split('\n').flatMap(readEntry);
}

/** A line that was cut off by a kill, or edited out of shape, is passed over. */
function readEntry(line: string): Entry[] {
  try {
    const entry = JSON.parse(line);
    return isWhole(entry) ? [entry] : [];
  } catch {
    return [];
  }
}

function isWhole(entry: Entry): boolean {
  if (entry.type === 'start') return typeof entry.loop.prompt === 'string';
  if (entry.type === 'iteration') return typeof entry.words === 'string' && typeof entry.iteration === 'number';
  if (entry.type === 'gates') return entry.evidence.every(({ gate }) => typeof gate === 'string');
  if (entry.type === 'rewind') return typeof entry.undo.tree === 'string';
  return typeof entry.type === 'string';
}

/** The journal is written before the state, so after a crash an iteration can stand twice. The later entry wins. */
export function iterationsOf(journal: Entry[]): IterationRecord[] {
  const iterations = new Map<number, Iteration & { at: string }>();
  const evidence = new Map<number, Evidence[]>();
  // What the gates say after an iteration's work has been set aside is about other files.
  const setAside = new Set<string>();
  for (const entry of journal) {
    if (entry.type === 'iteration') iterations.set(entry.iteration, entry);
    if (entry.type === 'iteration') setAside.delete(`aside-${entry.iteration}`);
    if (entry.type === 'move') setAside.add(entry.name);
    if (entry.type === 'gates' && !setAside.has(`aside-${entry.iteration}`))
      evidence.set(entry.iteration, entry.evidence);
  }
  return [...iterations.values()].map((entry, index, all) => {
    const { elapsed_ms = 0, tokens = 0, cost = 0 } = all[index - 1] ?? {};
    const own = { ms: entry.elapsed_ms - elapsed_ms, tokens: entry.tokens - tokens, cost: entry.cost - cost };
    return { ...entry, own, evidence: evidence.get(entry.iteration) ?? [] };
  });
}
