// The driver of a parallel loop. It gives each free worker its next turn until none has one, and then stops the loop.

import { sleep } from '../../base/clock.js';
import { Refusal } from '../../base/errors.js';
import { removeAllWorkerTrees } from '../../git/worker-tree.js';
import type { Loop } from '../../loop/loop.js';
import { withUntickedOpen } from '../../loop/restore-point.js';
import { stillDrives, stillOwns, whileDriving } from '../../store/driven.js';
import { MissingState, readLoop } from '../../store/read.js';
import { interrupt } from '../driver.js';
import { type Emit, showNotices } from '../run-events.js';
import { keepsWorktrees, removeWorktrees } from './clear-up.js';
import { readyTasksOf } from './ready-tasks.js';
import { nextTurn, type Turn } from './schedule.js';
import { startWorkers } from './start.js';
import { withOutcome } from './stop.js';
import { Turns } from './turns.js';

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
