// A loop's past, from its journal and its checkpoints.

import { Refusal } from '../base/errors.js';
import { peek } from '../engine/observe.js';
import { type Difference, differences } from '../git/diff.js';
import { shadowOf } from '../git/shadow.js';
import { type Loop, type Snapshot, titleOf } from '../loop/loop.js';
import { type Entry, type IterationRecord, iterationsOf, readJournal } from '../store/journal.js';

export interface History {
  loop: Loop;
  journal: Entry[];
  /** `difference` is missing where no checkpoint was kept. */
  iterations: (IterationRecord & { difference?: Difference })[];
}

export async function readHistory(loop: Loop, patchBytes = 0): Promise<History> {
  const journal = readJournal(loop);
  const iterations: History['iterations'] = iterationsOf(journal);
  const spans = loop.settings.checkpoints ? [...spansOf(journal)] : [];
  const found =
    spans.length > 0
      ? await differences(
          shadowOf(loop),
          spans.map(([, span]) => span),
          patchBytes,
        )
      : [];
  const byIteration = new Map(spans.map(([iteration], index) => [iteration, found[index]]));
  return {
    loop,
    journal,
    iterations: iterations.map((entry) => ({ ...entry, difference: byIteration.get(entry.iteration) })),
  };
}

/** The trees before and after each iteration. After a rewind, the next iteration starts from where that went. */
export function spansOf(journal: Entry[]): Map<number, [string, string]> {
  const spans = new Map<number, [string, string]>();
  let tree: string | undefined;
  for (const entry of journal) {
    if (entry.type === 'start') tree = entry.loop.base?.tree;
    if (entry.type === 'rewind') tree = entry.tree;
    if (entry.type !== 'iteration' || !entry.snapshot || !tree) continue;
    spans.set(entry.iteration, [spans.get(entry.iteration)?.[0] ?? tree, entry.snapshot.tree]);
    tree = entry.snapshot.tree;
  }
  return spans;
}

/** Every checkpoint's tree by name: 0, each iteration's number, and `undo-1` and so on for the files before a rewind. */
export function checkpointsOf(loop: Loop, journal = readJournal(loop)): Map<string, string> {
  if (!loop.settings.checkpoints || !loop.work.base) {
    throw new Refusal(
      `Loop ${titleOf(loop)} has no checkpoints: ${loop.work.base ? 'the config turned them off' : 'they need git'}.`,
    );
  }
  const named = (name: string | number, snapshot: Pick<Snapshot, 'tree'> | null): [string, string][] =>
    snapshot ? [[String(name), snapshot.tree]] : [];
  return new Map(
    journal.flatMap((entry) => {
      if (entry.type === 'start') return named(0, entry.loop.base);
      if (entry.type === 'rewind') return named(entry.undo.name, entry.undo);
      return entry.type === 'iteration' ? named(entry.iteration, entry.snapshot) : [];
    }),
  );
}

export function checkpointNamed(checkpoints: Map<string, string>, name: string): string {
  const tree = checkpoints.get(name);
  if (tree) return tree;
  const names = [...checkpoints.keys()];
  const known = [
    `0 to ${names.findLast((each) => /^\d+$/.test(each))}`,
    ...names.filter((each) => each.startsWith('undo')),
  ];
  throw new Refusal(`There is no checkpoint ${JSON.stringify(name)}. This loop has ${known.join(', ')}.`);
}

/** Whether the files differ from those that the gates last judged. */
export async function changedSinceJudged(loop: Loop): Promise<boolean> {
  const judged = loop.work.evidence.at(-1)?.content;
  if (!judged || loop.status === 'running') return false;
  const now = await peek(loop).catch(() => null);
  return now !== null && now.content !== judged;
}
