// A loop's past, from its journal and its checkpoints.

import { Refusal } from '../base/errors.js';
import { peek } from '../engine/end-iteration.js';
import { keptCheckpoints } from '../git/checkpoints.js';
import { type Difference, differences, type PatchOptions, patchBetween } from '../git/diff.js';
import { missingObjects } from '../git/objects.js';
import { shadowOf } from '../git/shadow.js';
import { isScored } from '../loop/claims.js';
import { askingWorker, workersOf, workerView } from '../loop/lanes.js';
import { type Loop, latestSnapshot, type Snapshot, titleOf } from '../loop/loop.js';
import { type Entry, type IterationRecord, iterationsOf, readJournal } from '../store/journal.js';
import { taskNamed } from './select.js';

export interface History {
  loop: Loop;
  journal: Entry[];
  /** `difference` is missing where no checkpoint was kept. */
  iterations: (IterationRecord & { difference?: Difference })[];
}

export async function readHistory(loop: Loop, patchBytes = 0): Promise<History> {
  const journal = readJournal(loop);
  const iterations: History['iterations'] = iterationsOf(journal);
  const changed = await differencesOf(loop, loop.settings.checkpoints ? [...spansOf(journal)] : [], patchBytes);
  return {
    loop,
    journal,
    iterations: iterations.map((entry) => ({ ...entry, difference: changed.get(entry.iteration) })),
  };
}

/** By iteration. One whose checkpoint was pruned, or lost, has none. */
async function differencesOf(loop: Loop, spans: [number, [string, string]][], patchBytes: number) {
  const found = new Map<number, Difference | undefined>();
  if (spans.length === 0) return found;
  const shadow = shadowOf(loop);
  const missing = await missingObjects(shadow, [...new Set(spans.flatMap(([, trees]) => trees))]);
  const kept = spans.filter(([, trees]) => !trees.some((tree) => missing.has(tree)));
  const pairs = kept.map(([, trees]) => trees);
  const results = await differences(shadow, pairs, patchBytes);
  for (const [index, [iteration]] of kept.entries()) found.set(iteration, results[index]);
  return found;
}

/** The trees before and after each iteration. After a rewind, the next iteration starts from where that went. */
export function spansOf(journal: Entry[]): Map<number, [string, string]> {
  const spans = new Map<number, [string, string]>();
  let tree: string | undefined;
  for (const entry of journal) {
    if (entry.type === 'start') tree = entry.loop.base?.tree;
    if (entry.type === 'rewind' || entry.type === 'move') tree = entry.tree;
    if (entry.type !== 'iteration' || !entry.snapshot || !tree) continue;
    spans.set(entry.iteration, [spans.get(entry.iteration)?.[0] ?? entry.from ?? tree, entry.snapshot.tree]);
    tree = entry.snapshot.tree;
  }
  return spans;
}

/** What led to a checkpoint. With no name, it spans the whole loop. */
export async function patchOfCheckpoint(loop: Loop, name: string, how: PatchOptions): Promise<Buffer> {
  const journal = readJournal(loop);
  const checkpoints = await checkpointsOf(loop, journal);
  const spans = spansOf(journal);
  const start = checkpointNamed(checkpoints, '0');
  // The iterations of a parallel loop hold the files of its workers.
  const latest = loop.parallel ? latestSnapshot(loop)?.tree : lastTreeOf(journal);
  const to = name ? checkpointNamed(checkpoints, name) : (latest ?? start);
  // Work that was set aside is shown against the files that came back in its place.
  const moves = journal.filter((entry) => entry.type === 'move');
  const span = name ? spans.get(Number(name)) : undefined;
  const from = moves.findLast((move) => move.name === name)?.to ?? span?.[0] ?? start;
  await ensureKept(loop, [from, to]);
  return patchBetween(shadowOf(loop), from, to, how);
}

/** A task's changes: those that were kept, set aside, or made so far. One that was sent back has several, oldest first. */
export async function patchOfTask(loop: Loop, name: string, how: PatchOptions): Promise<Buffer> {
  await checkpointsOf(loop, readJournal(loop));
  const { id, key, work, earlier = [] } = taskNamed(loop, name);
  const worker = workersOf(loop).find(({ task, prepared }) => task === key && prepared);
  const view = worker ? workerView(loop, worker.number) : loop;
  const latest = key === view.tasks.current ? { from: view.work.good?.tree, to: latestSnapshot(view)?.tree } : work;
  const patches: Buffer[] = [];
  for (const change of [...earlier.map((kept) => kept.work), latest]) {
    if (!change?.from || !change.to) continue;
    await ensureKept(loop, [change.from, change.to]);
    patches.push(await patchBetween(shadowOf(loop), change.from, change.to, how));
  }
  if (patches.length === 0)
    throw new Refusal(`Task ${id} has no changes on record. See how it stands: ralph status ${loop.id}`);
  return Buffer.concat(patches);
}

/** Whether the files differ from those that the gates last judged. */
export async function changedSinceJudged(loop: Loop): Promise<boolean> {
  const judged = loop.work.evidence.at(-1)?.content;
  if (!judged || loop.status === 'running' || loop.removed_folder || askingWorker(loop)) return false;
  const now = await peek(loop).catch(() => null);
  return now !== null && now.content !== judged;
}

/** Work that has been set aside is no part of what the loop has done. */
function lastTreeOf(journal: Entry[]): string | undefined {
  const trees = journal.map((entry) => {
    if (entry.type === 'move') return entry.tree;
    return entry.type === 'iteration' ? entry.snapshot?.tree : undefined;
  });
  return trees.findLast(Boolean);
}

/** Whether the files of a stopped loop are those with its best score. Nothing if that cannot be said. */
export async function hasBestFiles(loop: Loop): Promise<boolean | undefined> {
  if (!isScored(loop.settings) || loop.status === 'running' || loop.removed_folder) return undefined;
  const now = await peek(loop).catch(() => null);
  return now ? now.tree === loop.work.good?.tree : undefined;
}

// A loop's checkpoints by name: 0, each iteration's number, and `undo-1` and so on for the files before a rewind.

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
