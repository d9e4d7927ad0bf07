// Puts the files and the branch back at the person's wish. Each part can be made again after a kill.

import { treeOfCommit } from '../git/branch.js';
import { keepCheckpoint, removeLeftovers } from '../git/checkpoints.js';
import { newCommit } from '../git/commit.js';
import type { TreeChange } from '../git/merge-trees.js';
import { moveBranch } from '../git/move-forward.js';
import { type Restoration, type RestoreRequest, restoreTree } from '../git/restore.js';
import { shadowOf } from '../git/shadow.js';
import { type Loop, update } from '../loop/loop.js';
import { type RestorePoint, restorePointOf } from '../loop/restore-point.js';
import { gateFile } from '../store/gate-state.js';
import { record } from '../store/journal.js';
import { migrations } from '../store/migrations/list.js';
import { updateLoop } from '../store/write.js';

export interface Reverted {
  commit?: string;
  /** Files in which later commits have changed the same lines. The rewind's change to them stays uncommitted. */
  leftOut: string[];
}

/** Keeps the files as they are under the name `undo`, and records where the rewind leads, before any file changes. */
export async function recordRewind(loop: Loop, { from, to }: TreeChange, undo: string, target: string): Promise<void> {
  removeLeftovers(shadowOf(loop));
  keepCheckpoint(loop, undo, from);
  restorePointFile(undo).write(loop, restorePointOf(loop));
  record(loop, [{ type: 'rewind', to: target, tree: to, undo: { name: undo, tree: from } }]);
  updateLoop(loop, (now) => update(now, { work: { rewinding: to } }));
}

export const rewindFiles = (loop: Loop, request: RestoreRequest): Promise<Restoration> => restoreTree(loop, request);

/** Adds a commit with this tree on top of `head`, unless that has it already. History is never rewritten. */
export async function commitTree(loop: Loop, head: string, tree: string, message: string): Promise<string | undefined> {
  if (tree === (await treeOfCommit(loop.folder, head))) return undefined;
  const commit = await newCommit(loop.folder, tree, [head], message);
  await moveBranch(loop, { from: head, to: commit });
  return commit;
}

/** How the loop stood just before the rewind that has this undo. Format version 1 did not keep it. */
export function restorePointBefore(loop: Loop, undo: string): RestorePoint | undefined {
  const point = restorePointFile(undo).find(loop);
  return point?.stop && !point.questions ? migrations.version2().restorePointFromVersion2(point) : point;
}

const restorePointFile = (undo: string) =>
  gateFile(undo, (z) =>
    z.custom<RestorePoint>((value) => z.object({ records: z.object({}) }).safeParse(value).success),
  );
