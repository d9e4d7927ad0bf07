// Makes a worker's worktree, and keeps it prepared.

import { messageOf } from '../../base/errors.js';
import { isAlive, killTree } from '../../base/process.js';
import { runSetup } from '../../checks/setup.js';
import { tryChecksAtStart } from '../../checks/trial.js';
import { addWorkerTree, hasWorktree, removeWorkerLocks } from '../../git/worker-tree.js';
import type { WorkerView } from '../../loop/lanes.js';
import { viewsOf } from '../../loop/lanes.js';
import { type Loop, update } from '../../loop/loop.js';
import { withNotices } from '../../loop/transitions.js';
import { withoutGood } from '../../steps/good.js';
import { tipOf } from '../../steps/worktree.js';
import { recordSpans } from '../../store/activity.js';
import { store, whileOwning } from '../../store/driven.js';
import { finishStep } from '../settle.js';
import { Queue } from './queue.js';
import { finishMoveToTip, withLastSeenWorkSaved } from './tip.js';

/** One at a time, since git fails on a worktree that is half made. */
const additions = new Queue();

/** Afterwards the worktree is there, prepared, and holds the worker's work, whatever has happened to it. */
export async function ensureWorktree(view: WorkerView, signal: AbortSignal): Promise<WorkerView> {
  if (view.worker.prepared && hasWorktree(view)) return finishMoveToTip((await finishStep(view)) as WorkerView);

  const unprepared = (now: Loop) => withoutGood(update(now, { worker: { prepared: false } }));
  const saved = whileOwning(withLastSeenWorkSaved(view), unprepared) as WorkerView;
  await additions.run(async () => addWorkerTree(saved, await tipOf(saved), saved.sandbox ? undefined : true));
  await runSetup(saved, saved.worker.home, signal);
  recordSpans(saved, [{ id: 'start', kind: 'setup', from: 0, to: Date.now() }]);
  const ready = await finishMoveToTip(saved);
  // One at a time, since checks that take a port would fail each other.
  if (!saved.worker.saved?.work) await additions.run(() => tryChecksAtStart(ready, ready.worker.home, signal));
  return store(ready, { worker: { prepared: true, outdated: false } });
}

/** Packages may have changed with what has landed. If the setup fails now, the checks will show whether that matters. */
export async function setUpAgain(view: WorkerView, signal: AbortSignal): Promise<WorkerView> {
  try {
    await runSetup(view, view.worker.home, signal);
  } catch (error) {
    if (signal.aborted) throw error;
    whileOwning(view, (now) =>
      withNotices(now, [`Worker ${view.worker.number} goes on without its setup. ${messageOf(error)}`]),
    );
  }
  return store(view, { worker: { outdated: false } });
}

/** A watchdog ends the jobs of a runner that dies. These are the ones that it has missed. */
export function clearUpAfterKill(loop: Loop): void {
  for (const view of viewsOf(loop)) {
    const { job } = view.owner;
    if (job?.born && isAlive(job)) killTree(job.pid);
    removeWorkerLocks(view);
  }
}
