import { checkedOut } from '../../git/refs.js';
import { workerPaths } from '../../git/worker-tree.js';
import { hasWork, newWorker, viewsOf, workersOf } from '../../loop/lanes.js';
import { type Loop, type Parallel, update, type Worker } from '../../loop/loop.js';
import { requestOfWorker } from '../../loop/questions.js';
import { isLeft, withTask } from '../../loop/tasks.js';
import { ensureOnBranch } from '../../steps/land.js';
import { whileDriving, wholeLoop } from '../../store/driven.js';
import { tasksOf } from '../../work/plan/outline.js';
import type { Emit } from '../run-events.js';
import { finishLandings } from './land.js';
import { clearUpAfterKill, ensureWorktree } from './worktrees.js';

/** Every setup has passed before the first agent is prompted. */
export async function startWorkers(started: Loop, signal: AbortSignal, emit: Emit): Promise<void> {
  const loop = whileDriving(started, withWorkers);
  clearUpAfterKill(loop);
  ensureOnBranch(loop);
  await finishLandings(loop);

  const now = wholeLoop(loop);
  const count = Math.min(now.settings.parallel, tasksOf(now).filter(isLeft).length);
  const busy = workersOf(now).filter(hasWork);
  const idle = workersOf(now).filter((worker) => !hasWork(worker));
  const needed = new Set([...busy, ...idle].slice(0, Math.max(count, busy.length)).map(({ number }) => number));
  const views = viewsOf(now).filter(({ worker }) => needed.has(worker.number));
  if (now.settings.setup && views.some(({ worker }) => !worker.prepared))
    emit({ type: 'wait', text: `Setting up the worktrees: ${now.settings.setup}` });

  const results = await Promise.allSettled(views.map((view) => ensureWorktree(view, signal)));
  const failure = results.find((result) => result.status === 'rejected');
  if (failure && !signal.aborted) throw failure.reason;
}

function withWorkers(loop: Loop): Loop {
  const parallel = loop.parallel as Parallel;
  const workers = parallel.workers.map((worker) => resumed(loop, worker));
  for (let number = workers.length + 1; number <= loop.settings.parallel; number++)
    workers.push(newWorker({ number, ...workerPaths(loop, number) }));
  // Tasks that were parked only because the loop stopped go on where they were.
  const underWay = workers.flatMap(({ task }) =>
    task !== null && loop.tasks.records[task]?.status === 'parked' ? task : [],
  );
  const reopened = underWay.reduce((next, key) => withTask(next, key, { status: 'open' }), loop);
  // A delivery has switched to its own branch by now.
  return update(reopened, { parallel: { ...parallel, workers, branch: parallel.branch || checkedOut(loop.folder) } });
}

function resumed(loop: Loop, worker: Worker): Worker {
  const standing = requestOfWorker(loop, worker.number) ? {} : { stop: null, detail: '' };
  const phase = worker.phase === 'working' ? 'unfinished' : worker.phase;
  return { ...worker, ...standing, phase, allowance: 0, limited_until: 0, work: { ...worker.work, unchanged: 0 } };
}
