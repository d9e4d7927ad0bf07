// The driver of a parallel loop. It gives each free worker its next turn until none has one, and then stops the loop.

import { sleep } from '../../base/clock.js';
import { Refusal } from '../../base/errors.js';
import { setupOf } from '../../checks/setup.js';
import { checkedOut } from '../../git/refs.js';
import { removeAllWorkerTrees, workerPaths } from '../../git/worker-tree.js';
import { hasWork, newWorker, viewsOf, workersOf } from '../../loop/lanes.js';
import { type Loop, type Parallel, update, type Worker } from '../../loop/loop.js';
import { requestOfWorker } from '../../loop/questions.js';
import { withUntickedOpen } from '../../loop/restore-point.js';
import { isLeft, withTask } from '../../loop/tasks.js';
import { ensureOnBranch } from '../../steps/land.js';
import { stillDrives, stillOwns, whileDriving, wholeLoop } from '../../store/driven.js';
import { MissingState, readLoop } from '../../store/read.js';
import { tasksOf } from '../../work/plan/outline.js';
import { interrupt } from '../driver.js';
import { type Emit, showNotices } from '../run-events.js';
import { finishLandings } from './land.js';
import { nextTurn, readyTasksOf, type Turn, withOutcome } from './schedule.js';
import { Turns } from './turns.js';
import { clearUpAfterKill, ensureWorktree, keepsWorktrees, removeWorktrees } from './worktrees.js';

/** How soon a task that the person adds to the plan is noticed. */
const LOOK_AGAIN_MS = 1000;

export async function runParallel(started: Loop, signal: AbortSignal, emit: Emit): Promise<Loop> {
  try {
    await runUntilStopped(started, signal, emit);
    const stopped = readLoop(started);
    if (stillOwns(started, stopped)) await removeWorktrees(stopped, keepsWorktrees(stopped));
    showNotices(readLoop(started), emit);
    return readLoop(started);
  } catch (error) {
    // The person has purged the loop, and wants nothing of it kept.
    if (error instanceof MissingState) await removeAllWorkerTrees(started);
    throw error;
  }
}

async function runUntilStopped(started: Loop, signal: AbortSignal, emit: Emit): Promise<void> {
  try {
    await startWorkers(started, signal, emit);
    await takeTurns(started, signal, emit);
    if (signal.aborted) interrupt(started, 'interrupted', `The runner was stopped by ${signal.reason}.`);
    else whileDriving(started, withOutcome);
  } catch (error) {
    if (error instanceof MissingState || !(error instanceof Refusal)) throw error;
    interrupt(started, 'gate-error', error.message);
  }
}

async function takeTurns(started: Loop, signal: AbortSignal, emit: Emit): Promise<void> {
  const fault = new AbortController();
  const turns = new Turns(started, AbortSignal.any([signal, fault.signal]), emit);
  const busy = new Map<Turn, Promise<void>>();
  try {
    do {
      showNotices(readLoop(started), emit);
      if (!signal.aborted) handOutTurns(started, turns, busy);
    } while (await someTurnEnds(busy));
  } finally {
    fault.abort();
    await Promise.allSettled(busy.values());
    await turns.close();
  }
}

function handOutTurns(started: Loop, turns: Turns, busy: Map<Turn, Promise<void>>): void {
  for (let loop = readLoop(started); stillDrives(started, loop); loop = readLoop(started)) {
    const backlog = readyTasksOf(loop);
    if (withUntickedOpen(loop, backlog.tasks) !== loop) {
      whileDriving(loop, (now) => withUntickedOpen(now, backlog.tasks));
      continue;
    }
    const turn = nextTurn(loop, backlog, [...busy.keys()]);
    if (!turn) return;
    const taking = turns.take(turn).then(() => void busy.delete(turn));
    busy.set(turn, taking);
  }
}

/** Returns false if no worker is busy. */
async function someTurnEnds(busy: Map<Turn, Promise<void>>): Promise<boolean> {
  if (busy.size === 0) return false;
  const timer = new AbortController();
  await Promise.race([...busy.values(), sleep(LOOK_AGAIN_MS, timer.signal)]).finally(() => timer.abort());
  return true;
}

/** Every setup has passed before the first agent is prompted. */
async function startWorkers(started: Loop, signal: AbortSignal, emit: Emit): Promise<void> {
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
  const setup = await setupOf(now);
  if (setup && views.some(({ worker }) => !worker.prepared))
    emit({ type: 'wait', text: `Setting up the worktrees: ${setup}` });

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
