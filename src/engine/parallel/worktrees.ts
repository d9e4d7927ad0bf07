// Makes a worker's worktree, and keeps it prepared.

import { messageOf } from '../../base/errors.js';
import { isAlive, killTree } from '../../base/process.js';
import { runSetup } from '../../checks/setup.js';
import { addWorkerTree, hasWorktree, removeWorkerLocks } from '../../git/worker-tree.js';
import { type Loop, workerEnvironment } from '../../loop/loop.js';
import { withNotices } from '../../loop/transitions.js';
import type { WorkerView } from '../../loop/workers.js';
import { finishMove } from '../advance.js';
import { whileOwning } from '../driver.js';
import { finishCarry, liftLastSeenWork, tipOf } from './carry.js';
import { Queue } from './queue.js';
import { store, viewsOf } from './views.js';

/** One at a time, since git fails on a worktree that is half made. */
const additions = new Queue();

/** Afterwards the worktree is there, prepared, and holds the worker's work, whatever has happened to it. */
export async function ensureWorktree(view: WorkerView, signal: AbortSignal): Promise<WorkerView> {
  if (view.worker.prepared && hasWorktree(view)) return finishCarry((await finishMove(view)) as WorkerView);

  const lifted = store(liftLastSeenWork(view), { worker: { prepared: false }, work: { good: null, move: null } });
  await additions.run(async () => addWorkerTree(lifted, await tipOf(lifted)));
  await setUp(lifted, signal);
  return store(await finishCarry(lifted), { worker: { prepared: true, outdated: false } });
}

/** Packages may have changed with what has landed. If the setup fails now, the checks will show whether that matters. */
export async function setUpAgain(view: WorkerView, signal: AbortSignal): Promise<WorkerView> {
  try {
    await setUp(view, signal);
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

const setUp = (view: WorkerView, signal: AbortSignal): Promise<void> =>
  runSetup(view.settings, { folder: view.folder, origin: view.worker.home, env: workerEnvironment(view) }, signal);
