// Decides what a free worker does next. It changes nothing.

import { hasWork, workersOf } from '../../loop/lanes.js';
import { limitReached } from '../../loop/limits.js';
import type { Loop, Worker } from '../../loop/loop.js';
import { requestOfWorker } from '../../loop/questions.js';
import { isLeft, type TaskView } from '../../loop/tasks.js';
import type { Backlog } from './ready-tasks.js';
import { mayPrompt } from './shares.js';

/**
 * `begin` readies a worktree for a task, `work` is an iteration, and `judge` asks the gates and lands what passes.
 * `drop` sets aside a task that is no longer wanted, and `close` takes on the final claim when no task is left to make it.
 */
export type Turn = { worker: number } & (
  | { kind: 'begin'; task: string }
  | { kind: 'work' | 'judge' | 'drop' | 'close' }
);

export function nextTurn(loop: Loop, backlog: Backlog, busy: Turn[]): Turn | undefined {
  const free = workersOf(loop).filter(({ number }) => !busy.some(({ worker }) => worker === number));
  // Work that is under way comes before new work, when the limits leave room for only one.
  const inOrder = [...free.filter(hasWork), ...free.filter((worker) => !hasWork(worker))];
  for (const worker of inOrder) {
    const turn = turnOf(worker, loop, backlog, busy);
    if (turn) return turn;
  }
  return undefined;
}

function turnOf(worker: Worker, loop: Loop, { tasks, ready }: Backlog, busy: Turn[]): Turn | undefined {
  const turn = (kind: Exclude<Turn['kind'], 'begin'>): Turn => ({ kind, worker: worker.number });
  const left = tasks.filter(isLeft);
  if (worker.stop && !requestOfWorker(loop, worker.number)) return undefined;
  if (worker.task !== null && !left.some(({ key }) => key === worker.task)) return turn('drop');
  if (worker.stop) return undefined;
  if (hasWork(worker) && worker.phase === 'judging') return turn('judge');
  if (isStopping(loop)) return undefined;

  const isDue = worker.task !== null || (worker.has_final_claim && left.length === 0);
  if (isDue) return mayPrompt(loop, worker, busy) ? turn('work') : undefined;
  if (left.length === 0) return busy.length === 0 && !workersOf(loop).some(hasWork) ? turn('close') : undefined;
  if (worker.number > loop.settings.parallel || limitReached({ ...loop, phase: 'between' })) return undefined;
  const task = taskToBegin(loop, tasks, ready, busy);
  return task && { kind: 'begin', worker: worker.number, task: task.key };
}

/** Once a worker has stopped, the others only finish what they are doing. A request for approval holds up nobody else. */
const isStopping = (loop: Loop): boolean =>
  workersOf(loop).some(({ stop, number }) => stop && !requestOfWorker(loop, number));

/** Stuck tasks get only what the others leave of the limits, so they wait until no other task is being worked on. */
function taskToBegin(loop: Loop, tasks: TaskView[], ready: TaskView[], busy: Turn[]): TaskView | undefined {
  const beginning = busy.flatMap((turn) => (turn.kind === 'begin' ? [turn.task] : []));
  const taken = new Set([...beginning, ...workersOf(loop).map(({ task }) => task)]);
  const next = ready.find(({ key }) => !taken.has(key));
  const othersGoOn = tasks.some(({ key, parked_as }) => taken.has(key) && parked_as !== 'stuck');
  return next?.status === 'parked' && othersGoOn ? undefined : next;
}
