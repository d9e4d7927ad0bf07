// Decides what a free worker does next. It changes nothing.

import { resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { hasWork, type WorkerView, workersOf } from '../../loop/lanes.js';
import { limitReached } from '../../loop/limits.js';
import { isCutShort, type Loop, update, type Worker } from '../../loop/loop.js';
import { reasonWith } from '../../loop/outcome.js';
import { requestOfWorker } from '../../loop/questions.js';
import { isLeft, readyTasks, type TaskView } from '../../loop/tasks.js';
import { fail, pause } from '../../loop/transitions.js';
import { whatIsLeft } from '../../work/plan/decide.js';
import { refreshOutline, tasksOf } from '../../work/plan/outline.js';
import { tryPlanOf } from '../../work/plan/read.js';

/**
 * `begin` readies a worktree for a task, `work` is an iteration, and `judge` asks the gates and lands what passes.
 * `drop` sets aside a task that is no longer wanted, and `close` takes on the final claim when no task is left to make it.
 */
export type Turn = { worker: number } & (
  | { kind: 'begin'; task: string }
  | { kind: 'work' | 'judge' | 'drop' | 'close' }
);

interface Backlog {
  tasks: TaskView[];
  /** Those that need not wait, in the order in which to take them. Some may be under way. */
  ready: TaskView[];
}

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

/** Why a parallel loop stops, once no worker has anything left to do. */
export function withOutcome(loop: Loop): Loop {
  const stopped = workersOf(loop)
    .filter(({ stop }) => stop)
    .sort((a, b) => a.iteration - b.iteration);
  const first = stopped.find(({ number }) => requestOfWorker(loop, number)) ?? stopped[0];
  if (first) return stoppedLike(loop, first);

  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return pause(loop, 'gate-error', `${plan.message} Mend it, and resume.`);
  const { tasks, ready } = readyTasksOf(loop);
  const limit = limitReached({ ...loop, phase: 'between' });
  const waitsForPerson = ready.length === 0 && !workersOf(loop).some(({ has_final_claim }) => has_final_claim);
  return limit && !waitsForPerson ? fail(loop, limit) : pause(loop, reasonWith(loop, 'blocked'), whatIsLeft(tasks));
}

function stoppedLike(loop: Loop, worker: Worker): Loop {
  const request = requestOfWorker(loop, worker.number);
  const detail = request ? `${worker.detail}\n${whereToLook(loop, worker)}` : worker.detail;
  return { ...update(loop, { detail, questions: { shown: request?.id ?? null } }), ...worker.stop } as Loop;
}

function whereToLook(loop: Loop, worker: Worker): string {
  const place = `The work is in ${resolve(loop.folder, worker.folder)}`;
  const task = tasksOf(loop).find(({ key }) => key === worker.task);
  return task ? `${place}, and this shows it: ralph diff ${loop.id} --task ${task.id}` : place;
}

/** The plan's tasks as a parallel loop takes them. */
export function readyTasksOf(loop: Loop): Backlog {
  const plan = tryPlanOf(loop);
  // The person may be halfway through an edit, and an editor empties a file as it saves it. No task begins meanwhile.
  if (plan instanceof Refusal || plan.tasks.length === 0) return { tasks: tasksOf(loop), ready: [] };

  const tasks = refreshOutline(loop, plan);
  return { tasks, ready: longestChainFirst(readyTasks(tasks), tasks.filter(isLeft)) };
}

/** Stuck tasks stay last, and among equals the plan's own order holds. */
function longestChainFirst(ready: TaskView[], left: TaskView[]): TaskView[] {
  const lengths = chainLengths(left);
  const rank = ({ id, status }: TaskView) => (status === 'open' ? (lengths.get(id) ?? 1) : 0);
  return ready.toSorted((a, b) => rank(b) - rank(a));
}

/** For each task, how many must run one after another from it on. It works back from those that nothing needs. */
function chainLengths(tasks: TaskView[]): Map<string, number> {
  const nodes = new Map(tasks.map(({ id, needs }) => [id, { needs, dependants: 0, length: 1 }]));
  const neededBy = (needs: string[]) => needs.flatMap((id) => nodes.get(id) ?? []);
  for (const needed of tasks.flatMap(({ needs }) => neededBy(needs))) needed.dependants++;

  const known = [...nodes.values()].filter(({ dependants }) => dependants === 0);
  for (const { needs, length } of known) {
    for (const needed of neededBy(needs)) {
      needed.length = Math.max(needed.length, length + 1);
      if (--needed.dependants === 0) known.push(needed);
    }
  }
  return new Map([...nodes].map(([id, { length }]) => [id, length]));
}

// The workers share the loop's limits.

/** A share of less than this many dollars would buy no reply. */
const SMALLEST_SHARE = 0.01;

function mayPrompt(loop: Loop, worker: Worker, busy: Turn[]): boolean {
  // An iteration that was cut short has been counted already.
  const iteration = worker.phase === 'between' ? loop.iteration : worker.iteration - 1;
  if (limitReached({ ...loop, phase: 'between', iteration })) return false;
  const prompting = busy.filter(({ kind }) => kind === 'work').length;
  if (prompting === 0) return true;
  if (workersOf(loop).some(({ limited_until }) => limited_until > Date.now())) return false;

  // No host can be given a number of tokens, so the iterations under way are expected to take what the others took.
  const { max_tokens, max_cost } = loop.settings;
  const average = loop.usage.tokens / Math.max(loop.iteration - prompting, 1);
  if (max_tokens && loop.usage.tokens + prompting * average >= max_tokens) return false;
  return !max_cost || unallotted(loop) >= SMALLEST_SHARE;
}

/** Counts the worker's next iteration, and allots it its part of the money, before another worker can take either. */
export function reserveIteration(view: WorkerView, total: number, tasksLeft: number): Loop {
  const holding = workersOf(view).filter(({ allowance }) => allowance > 0).length;
  const sharing = Math.max(Math.min(view.settings.parallel, tasksLeft) - holding, 1);
  const allowance = unallotted(view) / sharing;
  const allotted = update(view, { worker: { allowance } });
  if (isCutShort(view)) return allotted;
  return update(allotted, { phase: 'unfinished', iteration: total + 1, messages: { guidance_given: [] } });
}

function unallotted(loop: Loop): number {
  const allotted = workersOf(loop).reduce((sum, { allowance }) => sum + allowance, 0);
  return Math.max((loop.settings.max_cost ?? 0) - loop.usage.cost - allotted, 0);
}
