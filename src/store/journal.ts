// The append-only record of a loop: one JSON event per line.

import { appendLines } from '../base/files.js';
import type { Place } from '../base/locate.js';
import { recordsOf, textOf } from '../base/locate.js';
import type { Evidence, Iteration, Loop, Status } from '../loop/loop.js';

export type Event =
  | { type: 'start'; loop: Omit<Loop, 'folder'> }
  | ({ type: 'iteration' } & Iteration)
  | { type: 'gates'; iteration: number; evidence: Evidence[] }
  | ({ type: 'status'; iteration: number; detail: string } & Status)
  | { type: 'note'; iteration: number; text: string }
  | { type: 'rewind'; to: string; tree: string; undo: { name: string; tree: string } };

export type Entry = Event & { at: string };

/** An iteration with what it cost by itself, and what the gates said of it. */
export interface IterationRecord extends Iteration {
  at: string;
  own: { ms: number; tokens: number; cost: number };
  evidence: Evidence[];
}

export const journalOf = (place: Place): string => recordsOf(place, 'journal.jsonl');

export function record(place: Place, events: Event[]): void {
  const at = new Date().toISOString();
  appendLines(
    journalOf(place),
    events.map((event) => JSON.stringify({ at, ...event })),
  );
}

/** The events are derived from each change of state, so no action can forget one. */
export function eventsBetween(before: Loop | undefined, after: Loop): Event[] {
  const { folder: _, ...loop } = after;
  const { iteration, status, reason, detail, last, evidence } = after;
  if (!before) return [{ type: 'start', loop }];
  const events: Event[] = [];
  if (last && last.iteration !== before.last?.iteration) events.push({ type: 'iteration', ...last });
  if (evidence !== before.evidence && evidence.length > 0) events.push({ type: 'gates', iteration, evidence });
  for (const text of after.guidance.filter((each) => !before.guidance.includes(each))) {
    events.push({ type: 'note', iteration, text: `Guidance: ${text}` });
  }
  if (status !== before.status || reason !== before.reason) {
    events.push({ type: 'status', iteration, status, reason, detail } as Event);
  }
  return events;
}

export function readJournal(place: Place): Entry[] {
  return textOf(journalOf(place))
    .split('\n')
    .flatMap((line) => {
      try {
        return [JSON.parse(line) as Entry];
      } catch {
        // A writer was killed in the middle of this line.
        return [];
      }
    });
}

/** The journal is written before the state, so after a crash an iteration can stand twice. The later entry wins. */
export function iterationsOf(journal: Entry[]): IterationRecord[] {
  const iterations = new Map<number, Iteration & { at: string }>();
  const evidence = new Map<number, Evidence[]>();
  for (const entry of journal) {
    if (entry.type === 'iteration') iterations.set(entry.iteration, entry);
    if (entry.type === 'gates') evidence.set(entry.iteration, entry.evidence);
  }
  return [...iterations.values()].map((entry, index, all) => {
    const { elapsed_ms = 0, tokens = 0, cost = 0 } = all[index - 1] ?? {};
    const own = { ms: entry.elapsed_ms - elapsed_ms, tokens: entry.tokens - tokens, cost: entry.cost - cost };
    return { ...entry, own, evidence: evidence.get(entry.iteration) ?? [] };
  });
}
