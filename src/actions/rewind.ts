import { codeOf, messageOf, Refusal } from '../base/errors.js';
import { treeOf } from '../base/locate.js';
import { withLockAsync } from '../base/lock.js';
import { peek } from '../engine/observe.js';
import { keepCheckpoint, LATEST } from '../git/checkpoints.js';
import { manifestOf } from '../git/manifest.js';
import { removeLeftovers } from '../git/repair.js';
import { type Restoration, restoreTree } from '../git/restore.js';
import type { RawPath } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { spell } from '../loop/caller.js';
import { type Loop, type Snapshot, titleOf, update } from '../loop/loop.js';
import { requirePerson } from '../loop/trust.js';
import { listLoops } from '../store/catalogue.js';
import { readJournal, record } from '../store/journal.js';
import { updateLoop } from '../store/write.js';
import { checkpointNamed, checkpointsOf, ensureKept, nextUndoName } from './checkpoints.js';
import type { Request } from './control.js';
import { endOrphan, isFinishing, ownershipLockOf } from './ownership.js';
import { selectLoop } from './select.js';

export interface Rewound extends Restoration {
  loop: Loop;
  /** The checkpoint that holds the files as they were just before. */
  undo?: string;
  /** Repositories inside this one, which no checkpoint covers. */
  nested: RawPath[];
}

export async function rewind({ caller, wanted, given }: Request, name: string): Promise<Rewound> {
  if (!given.dry_run) requirePerson(caller, 'rewind');
  const { loop } = selectLoop(caller, wanted, 'rewind');
  if (loop.removed_folder)
    throw new Refusal(
      `Loop ${titleOf(loop)} worked in ${loop.removed_folder}, which is gone. Its work is in: ralph diff ${loop.id}`,
    );
  if (given.dry_run) return rewindFiles(loop, name, true);
  // A second rewind must wait for this one, and so must a loop that would start on these files.
  return withLockAsync(ownershipLockOf(loop), () => rewindFiles(loop, name, false));
}

async function rewindFiles(loop: Loop, name: string, dryRun: boolean): Promise<Rewound> {
  const checkpoints = await checkpointsOf(loop, readJournal(loop));
  const to = checkpointNamed(checkpoints, name);
  ensureIdle(loop);
  await ensureKept(loop, [to]);

  let undo: string | undefined;
  const keepUndo = async (from: string) => {
    const next = nextUndoName(checkpoints);
    removeLeftovers(shadowOf(loop));
    await keepCheckpoint(loop, next, from);
    record(loop, [{ type: 'rewind', to: name, tree: to, undo: { name: next, tree: from } }]);
    if (loop.status !== 'completed') updateLoop(loop, (now) => withNews(now, name));
    undo = next;
  };
  try {
    const from = ((await peek(loop)) as Snapshot).tree;
    const spare = checkpoints.get(name)?.skipped;
    const restoration = await restoreTree(loop, { from, to, spare, dryRun, beforeChanging: () => keepUndo(from) });
    if (undo && loop.status !== 'completed') await takeAsSeen(loop);
    const nested = manifestOf(shadowOf(loop), from).leftOut.filter(([, why]) => why === 'repository');
    return { loop, ...restoration, undo, nested: nested.map(([path]) => path) };
  } catch (error) {
    if (error instanceof Refusal && !undo) throw error;
    throw new Error(failureOf(loop, name, undo, error));
  }
}

function withNews(loop: Loop, name: string): Loop {
  const news = `The person has put the files back to checkpoint ${name}. Look at them afresh.`;
  // A claim made before the rewind says nothing of the files as they are now, and the agent has had the feedback.
  if (loop.phase === 'judging') return update(loop, { phase: 'between', messages: { feedback: [news] } });
  return update(loop, { messages: { feedback: [...loop.messages.feedback, news] } });
}

/** What the rewind has changed is not the next iteration's progress. */
async function takeAsSeen(loop: Loop): Promise<void> {
  const snapshot = (await peek(loop)) as Snapshot;
  await keepCheckpoint(loop, LATEST, snapshot.tree);
  updateLoop(loop, (now) => update(now, { work: { last: now.work.last && { ...now.work.last, snapshot } } }));
}

function failureOf({ id }: Loop, name: string, undo: string | undefined, error: unknown): string {
  const cause = `${causeOf(error)}.`;
  if (!undo) return `The rewind could not begin, and no file was changed: ${cause}`;
  return [
    `The rewind stopped partway: ${cause} Every file is whole, but only some have been put back.`,
    `Once that is mended, finish it with: ralph rewind ${id} ${name}`,
    `Or take it back with: ralph rewind ${id} ${undo}`,
  ].join('\n');
}

function causeOf(error: unknown): string {
  const isFull = ['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '');
  return isFull ? 'the disk is full' : messageOf(error);
}

function ensureIdle(loop: Loop): void {
  const loops = listLoops(loop.folder, { all: true }).loops.map((stored) => stored.loop);
  for (const other of loops.filter(({ folder }) => treeOf(folder) === treeOf(loop.folder))) {
    endOrphan(other);
    if (other.status === 'running') {
      throw new Refusal(
        `Loop ${titleOf(other)} is running on these files. Stop it first: ${spell('terminal', 'pause', other)}`,
      );
    }
    if (isFinishing(other)) {
      throw new Refusal(
        `Loop ${titleOf(other)} is still finishing its iteration. Try again when that has ended; if its conversation is idle, type anything there first.`,
      );
    }
  }
}
