// The guard, the reviewer and --protect compare with the files of the start. What the person has not committed is in no
// worktree, and what they commit meanwhile is no agent's doing, so for the workers those files follow the person's commits.
import { prepare as protectAnew } from '../../gates/protect.js';
import { keepCheckpoint } from '../../git/checkpoints.js';
import { applyChange } from '../../git/merge-trees.js';
import { shadowOf } from '../../git/shadow.js';
import type { Snapshot } from '../../loop/loop.js';
import type { WorkerView } from '../../loop/workers.js';
import { store } from './views.js';

/** The worktree must hold the tip of the branch, and no work. */
export async function takeInPersonsCommits(view: WorkerView): Promise<WorkerView> {
  const { parallel } = view;
  const { tree, content, head } = view.work.good as Snapshot & { head: string };
  if (head === parallel.landed) return view;
  if (view.settings.protect.length > 0) await protectAnew(view, { origin: view.worker.home });

  let base = { tree, content, head: head as string | null, clean: true };
  if (parallel.base && parallel.landed) {
    const merged = await applyChange(shadowOf(view), { from: parallel.landed, to: head }, parallel.base.tree);
    base = { ...parallel.base, tree: merged.tree, content: merged.tree };
  }
  await keepCheckpoint(view, 'base', base.tree);
  return store(view, { work: { base }, parallel: { ...parallel, landed: head } });
}
