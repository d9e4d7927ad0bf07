// Moves a worker's work to the tip of the branch. The work is saved first, so that after a kill `finishMoveToTip` can do
// the rest again.

import { listsPackages } from '../../checks/test-files.js';
import { changesBetween } from '../../git/diff.js';
import { shadowOf } from '../../git/shadow.js';
import { protectFiles } from '../../guard/protected.js';
import type { WorkerView } from '../../loop/lanes.js';
import { type Snapshot, update } from '../../loop/loop.js';
import { withGood } from '../../steps/good.js';
import { takeInPersonsCommits } from '../../steps/persons-edits.js';
import { checkOutTip, putWorkBack, saveWork } from '../../steps/worktree.js';
import { store, whileOwning, wholeLoop } from '../../store/driven.js';
import { ownFilesOf, workOf } from '../../work/list.js';
import { tasksOf } from '../../work/plan/outline.js';
import { givePlan, mergePlanEdits, savePlanEdits } from '../../work/plan/worker-copy.js';
import { observe } from '../end-iteration.js';

interface Known {
  /** No other worker can be moving the branch. */
  isLanding?: boolean;
  /** The worktree's files, if they have just been read. */
  present?: Snapshot;
}

export async function moveToTip(view: WorkerView, isLanding: boolean): Promise<WorkerView> {
  const present = await filesOf(view);
  return finishMoveToTip(await withWorkSaved(view, present), { isLanding, present });
}

export async function withWorkSaved(view: WorkerView, present?: Snapshot): Promise<WorkerView> {
  const { good } = view.work;
  if (view.worker.saved || !good) return view;
  const work = await saveWork(view, good, present ?? (await filesOf(view)));
  savePlanEdits(view);
  workOf(view).recordChanges?.(view);
  const marked = tasksOf(view).some(({ key, marks }) => key === view.tasks.current && marks?.all);
  return store(view, { worker: { saved: { work, plan: { marked } } } });
}

/** For a worktree that is gone. The checkpoint of its last iteration has the work. */
export function withLastSeenWorkSaved(view: WorkerView): WorkerView {
  const { good, step, last } = view.work;
  if (view.worker.saved) return view;
  const to = step && step.kind !== 'land' ? step.to : last?.snapshot?.tree;
  const hasWork = view.tasks.current !== null || view.worker.has_final_claim;
  return store(view, { worker: { saved: hasWork && good && to ? { work: { from: good.tree, to } } : {} } });
}

export async function finishMoveToTip(view: WorkerView, { isLanding, present }: Known = {}): Promise<WorkerView> {
  const { saved } = view.worker;
  if (!saved) return view;
  const atTip = await beginAtTip(view, present);
  const based = isLanding || !atTip.parallel.landed ? await followPersonsCommits(atTip) : atTip;
  if (saved.plan) await mergePlanEdits(based, based, saved.plan.marked);
  const unmerged = saved.work ? await putWorkBack(based, saved.work, ownFilesOf(based)) : [];
  const conflicts = [...new Set([...view.worker.conflicts, ...unmerged])];
  // What Ralph has changed is not the next iteration's progress.
  const snapshot = saved.work ? await filesOf(based) : based.work.good;
  const { iteration, usage } = based;
  const last = { iteration, words: '', ...usage, ...based.work.last, snapshot };
  return store(based, { worker: { saved: null, behind: false, conflicts }, work: { last } });
}

async function beginAtTip(view: WorkerView, present: Snapshot | undefined): Promise<WorkerView> {
  const { good } = view.work;
  await checkOutTip(view, present);
  givePlan(wholeLoop(view), view);
  const files = await filesOf(view, true);
  const outdated = view.worker.outdated || (good !== null && (await packagesDiffer(view, good, files)));
  return whileOwning(view, (now) => withGood(update(now, { worker: { outdated } }), files)) as WorkerView;
}

async function followPersonsCommits(view: WorkerView): Promise<WorkerView> {
  if (view.work.good?.head === view.parallel.landed) return view;
  if (view.settings.protect.length > 0) protectFiles(view);
  return takeInPersonsCommits(view);
}

async function packagesDiffer(view: WorkerView, before: Snapshot, after: Snapshot): Promise<boolean> {
  const changes = await changesBetween(shadowOf(view), before.tree, after.tree, false);
  return changes.some(({ path }) => listsPackages(path));
}

const filesOf = async (view: WorkerView, thorough = false): Promise<Snapshot> =>
  (await observe(view, thorough)).snapshot as Snapshot;
