// A loop's checkpoints by name: 0, each iteration's number, and `undo-1` and so on for the files before a rewind.
import { Refusal } from '../base/errors.js';
import { keptCheckpoints } from '../git/checkpoints.js';
import { missingObjects } from '../git/objects.js';
import { shadowOf } from '../git/shadow.js';
import { type Loop, type Snapshot, titleOf } from '../loop/loop.js';
import type { Entry } from '../store/journal.js';

export type Checkpoints = Map<string, Pick<Snapshot, 'tree' | 'skipped'>>;

/** A name counts even if its line in the journal was lost. */
export async function checkpointsOf(loop: Loop, journal: Entry[]): Promise<Checkpoints> {
  if (!loop.work.base) throw new Refusal(`Loop ${titleOf(loop)} has no checkpoints: they need git.`);
  // Without checkpoints the trees are still in the loop's own git folder, and what Ralph has set aside must be in reach.
  if (!loop.settings.checkpoints && !journal.some(({ type }) => type === 'move'))
    throw new Refusal(`Loop ${titleOf(loop)} has no checkpoints: the config turned them off.`);
  const named = [...(await keptCheckpoints(loop))].map(([name, tree]) => [name, { tree }] as const);
  return new Map([...named, ...recordedCheckpoints(journal)]);
}

function recordedCheckpoints(journal: Entry[]): Checkpoints {
  const checkpoints: Checkpoints = new Map();
  for (const entry of journal) {
    if (entry.type === 'start' && entry.loop.base) checkpoints.set('0', entry.loop.base);
    if (entry.type === 'iteration' && entry.snapshot) checkpoints.set(String(entry.iteration), entry.snapshot);
    if (entry.type === 'move') checkpoints.set(entry.name, { tree: entry.from });
    if (entry.type === 'rewind') checkpoints.set(entry.undo.name, entry.undo);
  }
  return checkpoints;
}

export function checkpointNamed(checkpoints: Checkpoints, name: string): string {
  const checkpoint = checkpoints.get(name);
  if (checkpoint) return checkpoint.tree;
  const others = [...checkpoints.keys()].filter((each) => !/^\d+$/.test(each));
  const known = [`0 to ${highest(checkpoints, /^(\d+)$/)}`, ...others];
  throw new Refusal(`There is no checkpoint ${JSON.stringify(name)}. This loop has ${known.join(', ')}.`);
}

export const nextUndoName = (checkpoints: Checkpoints): string => `undo-${highest(checkpoints, /^undo-(\d+)$/) + 1}`;

export async function ensureKept(loop: Loop, trees: string[]): Promise<void> {
  if ((await missingObjects(shadowOf(loop), trees)).size === 0) return;
  throw new Refusal(
    `That checkpoint of loop ${titleOf(loop)} is gone, as happens after ralph prune. ralph log shows what is left.`,
  );
}

const highest = (checkpoints: Checkpoints, pattern: RegExp): number =>
  [...checkpoints.keys()].reduce((most, name) => Math.max(most, Number(pattern.exec(name)?.[1] ?? 0)), 0);
