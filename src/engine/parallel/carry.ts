// Carries a worker's work over to the tip of the branch: lifts it off the files that it began from, checks out the tip,
// and puts it back. The lifted work is stored first, so that after a kill `finishCarry` can do the rest again.

import { type Repository, repositoryOf } from '../../base/locate.js';
import { planFilesOf, worklistOf } from '../../gates/claim.js';
import { goodFiles } from '../../gates/keep.js';
import { givePlan, mergePlanEdits, savePlanEdits } from '../../gates/parallel/plan-copy.js';
import { tasksOf } from '../../gates/plan/outline.js';
import { keepCheckpoint } from '../../git/checkpoints.js';
import { markConflicts } from '../../git/conflict-markers.js';
import { changesBetween } from '../../git/diff.js';
import { applyChange } from '../../git/merge-trees.js';
import { readRef } from '../../git/refs.js';
import { restoreTree } from '../../git/restore.js';
import { readable } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { checkOutCommit, detachAt } from '../../git/worker-tree.js';
import type { Carry, Snapshot } from '../../loop/loop.js';
import type { WorkerView } from '../../loop/workers.js';
import { observe } from '../observe.js';
import { takeInPersonsCommits } from './persons-commits.js';
import { store, wholeLoop } from './views.js';

interface Known {
  isLanding?: boolean;
  /** The worktree's files, if they have just been read. */
  present?: Snapshot;
}

const PACKAGE_FILES =
  /(?:^|\/)(?:package\.json|pyproject\.toml|requirements[^/]*\.txt|go\.mod|\.gitmodules|[^/]*[.-]lock(?:b|\.json|\.yaml)?)$/;

export async function tipOf({ worker, parallel }: WorkerView): Promise<string> {
  const tip = await readRef(repositoryOf(worker.home) as Repository, parallel.branch);
  if (tip) return tip;
  throw new Error(`the branch ${parallel.branch} is gone`);
}

/** `isLanding` says that no other worker can be moving the branch. */
export async function carryToTip(view: WorkerView, isLanding: boolean): Promise<WorkerView> {
  const present = await filesOf(view);
  return finishCarry(await liftWork(view, present), { isLanding, present });
}

export async function liftWork(view: WorkerView, present?: Snapshot): Promise<WorkerView> {
  const { good } = view.work;
  if (view.worker.carry || !good) return view;
  const { tree } = present ?? (await filesOf(view));
  await keepCheckpoint(view, `lifted-${view.iteration}`, tree);
  savePlanEdits(view);
  worklistOf(view)?.recordPlanChanges?.(view);
  const marked = tasksOf(view).some(({ key, marks }) => key === view.tasks.current && marks?.all);
  return store(view, { worker: { carry: { work: { from: good.tree, to: tree }, plan: { marked } } } });
}

/** For a worktree that is gone. The checkpoint of its last iteration has the work. */
export function liftLastSeenWork(view: WorkerView): WorkerView {
  const { good, move, last } = view.work;
  if (view.worker.carry) return view;
  const to = move?.to ?? last?.snapshot?.tree;
  const hasWork = view.tasks.current !== null || view.worker.closing;
  return store(view, { worker: { carry: hasWork && good && to ? { work: { from: good.tree, to } } : {} } });
}

export async function finishCarry(view: WorkerView, { isLanding, present }: Known = {}): Promise<WorkerView> {
  const { carry } = view.worker;
  if (!carry) return view;
  const atTip = await checkOutTip(view, present);
  const based = isLanding || !atTip.parallel.landed ? await takeInPersonsCommits(atTip) : atTip;
  const conflicts = [...new Set([...view.worker.conflicts, ...(await putBack(based, carry))])];

  // What Ralph has changed is not the next iteration's progress.
  const snapshot = carry.work ? await filesOf(based) : based.work.good;
  const { iteration, usage } = based;
  const last = { iteration, words: '', ...usage, ...based.work.last, snapshot };
  return store(based, { worker: { carry: null, conflicts }, work: { last } });
}

async function checkOutTip(view: WorkerView, known: Snapshot | undefined): Promise<WorkerView> {
  const { good } = view.work;
  if (good?.head) {
    const present = known ?? (await filesOf(view));
    if (present.tree !== good.tree) await restoreTree(view, { from: present.tree, to: good.tree });
    if (present.head !== good.head) await detachAt(view, good.head);
  }
  await checkOutCommit(view, await tipOf(view));
  givePlan(wholeLoop(view), view);

  const files = await filesOf(view, true);
  await keepCheckpoint(view, `good-${view.iteration}`, files.tree);
  const outdated = view.worker.outdated || (good !== null && (await packagesDiffer(view, good, files)));
  return store(view, { work: { good: goodFiles(view, files) }, worker: { outdated } });
}

/** Returns the files whose conflicts could not be marked. */
async function putBack(view: WorkerView, { work, plan }: Carry): Promise<string[]> {
  if (plan) await mergePlanEdits(view, view, plan.marked);
  if (!work || work.from === work.to) return [];
  const shadow = shadowOf(view);
  const from = (view.work.good as Snapshot).tree;
  const merged = await markConflicts(shadow, work, await applyChange(shadow, work, from, planFilesOf(view)));
  const { blocked } = await restoreTree(view, { from, to: merged.tree });
  return [...merged.conflicts, ...blocked.map(({ path }) => path)].map(readable);
}

async function packagesDiffer(view: WorkerView, before: Snapshot, after: Snapshot): Promise<boolean> {
  if (!view.settings.setup) return false;
  const changes = await changesBetween(shadowOf(view), before.tree, after.tree, false);
  return changes.some(({ path }) => PACKAGE_FILES.test(path));
}

const filesOf = async (view: WorkerView, thorough = false): Promise<Snapshot> =>
  (await observe(view, thorough)).snapshot as Snapshot;
