// Changes the files of a worker's worktree: takes its work out, checks out the branch's tip, and puts the work back.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { type Repository, repositoryOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { readIndexManifest } from '../git/manifest.js';
import { applyChange, markConflicts, type TreeChange } from '../git/merge-trees.js';
import { headOf, readRef } from '../git/refs.js';
import { restoreTree } from '../git/restore.js';
import { type RawPath, readable, uncommittedIn } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { entriesOf } from '../git/trees.js';
import { checkOutCommit, detachAt } from '../git/worker-tree.js';
import type { WorkerView } from '../loop/lanes.js';
import type { Snapshot } from '../loop/loop.js';
import { withNotices } from '../loop/transitions.js';
import { whileOwning } from '../store/driven.js';
import { lookAt } from './look.js';

/** Keeps the worker's work as a checkpoint, and returns it as a change to the last good files. */
export async function saveWork(view: WorkerView, good: Snapshot, { tree }: Snapshot): Promise<TreeChange> {
  keepCheckpoint(view, `saved-${view.iteration}`, tree);
  return { from: good.tree, to: tree };
}

/** The work must have been saved. `known` has the worktree's files, if they have just been read. */
export async function checkOutTip(view: WorkerView, known: Snapshot | undefined): Promise<void> {
  const { good } = view.work;
  if (good?.head) {
    const present = known ?? ((await lookAt(view, false)) as Snapshot);
    if (present.tree !== good.tree) await restoreTree(view, { from: present.tree, to: good.tree });
    if (present.head !== good.head) await detachAt(view, good.head);
  }
  await saveLargeEdits(view);
  await checkOutCommit(view, await tipOf(view));
}

/** Returns the files whose conflicts could not be marked. */
export async function putWorkBack(view: WorkerView, work: TreeChange, except: RawPath[]): Promise<string[]> {
  if (work.from === work.to) return [];
  const shadow = shadowOf(view);
  const from = (view.work.good as Snapshot).tree;
  const merged = await markConflicts(shadow, work, await applyChange(shadow, work, from, except));
  const { blocked } = await restoreTree(view, { from, to: merged.tree });
  return [...merged.conflicts, ...blocked.map(({ path }) => path)].map(readable);
}

export async function tipOf({ worker, parallel }: WorkerView): Promise<string> {
  const tip = await readRef(repositoryOf(worker.home) as Repository, parallel.branch);
  if (tip) return tip;
  throw new Error(`the branch ${parallel.branch} is gone`);
}

export async function isAtTip(view: WorkerView): Promise<boolean> {
  const head = await readRef(repositoryOf(view.folder) as Repository, 'HEAD');
  return head === view.work.good?.head && head === (await tipOf(view));
}

/** No checkpoint holds a large file of Git LFS, and a checkout would write over an edit of one. */
async function saveLargeEdits(view: WorkerView): Promise<void> {
  const shadow = shadowOf(view);
  const large = (readIndexManifest(shadow)?.leftOut ?? []).filter(([, why]) => why === 'large').map(([path]) => path);
  if (large.length === 0) return;
  const [uncommitted, committed] = await Promise.all([
    uncommittedIn(shadow.cwd),
    entriesOf(shadow, await headOf(shadow.cwd)),
  ]);
  for (const path of large.filter((each) => uncommitted.includes(each) && committed.has(each))) {
    const copy = join(privateFolderOf(view).dir, `large-${view.iteration}`, readable(path));
    cpSync(join(shadow.cwd, readable(path)), copy);
    whileOwning(view, (now) =>
      withNotices(now, [`The agent's edit of ${readable(path)} is too large to land, and is kept as ${copy}`]),
    );
  }
}
