// What becomes of a task that is not done: it goes on, or it is parked so that another can have its turn.

import { Refusal } from '../../base/errors.js';
import { clipMiddle } from '../../base/excerpt.js';
import { bullets, oneLine, plural } from '../../base/text.js';
import type { GateContext, GateResult } from '../../loop/gate.js';
import { hasStalled, limitReached } from '../../loop/limits.js';
import { type Changes, type Loop, type TaskRecord, update } from '../../loop/loop.js';
import { bareTitle } from '../../loop/task-name.js';
import {
  claimedTasks,
  currentTask,
  isLeft,
  nextTask,
  readyTasks,
  type TaskView,
  taskChanges,
  waitsFor,
  withTask,
} from '../../loop/tasks.js';
import { markTaskInFile } from '../../plans/mark.js';
import { seenItems } from './items.js';
import { refreshOutline, tasksOf } from './outline.js';
import { planFileOf, tryPlanOf } from './read.js';

/** So many blocked tasks in a row suggest a cause that they share, such as a login that has run out. */
const MOST_BLOCKED = 3;

/** Has the last word on an iteration of a plan, once the gates have given theirs. */
export async function parkIfStuck(context: GateContext, result: GateResult): Promise<GateResult> {
  const { loop } = context;
  const isBlocked = result.kind === 'pause' && loop.work.signal.kind === 'blocked';
  const plan = tryPlanOf(loop);
  // Whatever the agent has done to the plan itself is mended before any other task is begun.
  if (plan instanceof Refusal || seenItems.read(loop).deleted.length > 0) return result;
  if (result.kind !== 'retry' && !isBlocked) return result;

  const tasks = refreshOutline(loop, plan);
  const task = currentTask(loop, tasks);
  if (!task) return pauseIfNoneIsReady(tasks, result);
  if (loop.work.signal.kind === 'blocked') return afterBlock(loop, tasks, task, loop.work.signal.text, result);
  return afterAttempt(loop, tasks, task, result);
}

function afterBlock(loop: Loop, tasks: TaskView[], task: TaskView, question: string, result: GateResult): GateResult {
  const record = {
    status: 'parked',
    parked_as: 'blocked',
    note: question,
    failure: question,
    marked: task.marks?.count ?? 0,
  } as const;
  const inARow = loop.tasks.blocked_in_a_row + 1;
  const blocked = update(withTask(loop, task.key, record), { tasks: { blocked_in_a_row: inARow } });
  const after = tasks.map((each) => (each === task ? { ...task, ...record } : each));
  const next = nextTask(after);
  if (next && inARow < MOST_BLOCKED) return park(blocked, task, next, result);

  // Its files stay as they are, and a resume goes on with it.
  const lead = next ? `${inARow} tasks in a row are blocked, which suggests a shared cause.\n` : '';
  const isAlone = after.filter(isLeft).length === 1;
  return { ...result, detail: isAlone ? result.detail : lead + whatIsLeft(after), changes: merged(result, blocked) };
}

function afterAttempt(loop: Loop, tasks: TaskView[], task: TaskView, result: GateResult): GateResult {
  const marked = task.marks?.count ?? 0;
  // A mark that the gates have turned down is no progress.
  const hasMoved = marked > task.marked && !result.detail;
  const idle = hasMoved ? 0 : task.idle + 1;
  const feedback = result.kind === 'retry' ? result.feedback.join('\n') : '';
  const failure = result.detail ? clipMiddle(feedback, 1500) : task.failure;
  const why = result.detail ? oneLine(result.detail, 200) : task.why;
  const tried = withTask(loop, task.key, { idle, marked: Math.max(marked, task.marked), failure, why });

  const { attempts } = loop.settings;
  const next = readyTasks(tasks).find((other) => other !== task);
  const isStuck = attempts > 0 && idle >= attempts && next !== undefined && !limitReached(loop);
  // A task that was parked before does not leave its failed try in the files when the loop stops.
  const isLastTry = task.parked_as === 'stuck' && (limitReached(loop) !== undefined || hasStalled(loop));
  if (!isStuck && !isLastTry) return { ...result, changes: merged(result, tried) };

  const note = `Not done after ${plural(task.iterations, 'iteration')}${why ? `: ${why}` : '.'}`;
  const stuck = withTask(tried, task.key, { status: 'parked', parked_as: 'stuck', note });
  return park(update(stuck, { tasks: { blocked_in_a_row: 0 } }), task, next, result);
}

function park(loop: Loop, task: TaskView, next: TaskView | undefined, result: GateResult): GateResult {
  const { note } = loop.tasks.records[task.key] as TaskRecord;
  // Only a task that has not had its turn starts the stall count afresh. Stuck ones must not take turns for ever.
  const unchanged = next?.status === 'open' ? 0 : loop.work.unchanged;
  const changes: Changes = { ...merged(result, update(loop, { tasks: { current: null } })), work: { unchanged } };
  const setAside = {
    notice: `Parked task ${task.id}, "${oneLine(bareTitle(task), 80)}": ${oneLine(note, 300)}`,
    task: task.key,
  };
  return { kind: 'retry', detail: '', feedback: [], changes, setAside };
}

function pauseIfNoneIsReady(tasks: TaskView[], result: GateResult): GateResult {
  if (result.kind !== 'retry' || nextTask(tasks) || !tasks.some(isLeft)) return result;
  return { kind: 'pause', reason: 'blocked', detail: whatIsLeft(tasks), feedback: [], changes: result.changes };
}

/** Each question, and the tasks that wait for a skipped one, since only the person can get those going. */
export function whatIsLeft(tasks: TaskView[]): string {
  const waiting = waitsFor(tasks);
  const lines = tasks.filter(isLeft).flatMap((task) => {
    const name = `Task ${task.id}, "${oneLine(bareTitle(task), 80)}"`;
    if (task.status === 'parked' && task.parked_as === 'blocked') return `${name}: ${oneLine(task.note, 1000)}`;
    const skipped = waiting(task).find(({ status }) => status === 'skipped');
    return skipped
      ? `${name} needs task ${skipped.id}, which is skipped. Skip it too, or take that need out of the plan.`
      : [];
  });
  return `The agent is blocked:\n${bullets(lines, 20)}`;
}

const merged = (result: GateResult, loop: Loop): Changes => ({ ...result.changes, ...taskChanges(loop) });

/** The plan is not put back with the other files, so the marks of work that was set aside are taken out of it. */
export function reopenSetAside(loop: Loop): void {
  if (loop.work.move?.isReturn || tryPlanOf(loop) instanceof Refusal) return;
  const tasks = tasksOf(loop);
  const isHalfMarked = (task: TaskView) =>
    task.began > 0 && task.status !== 'done' && (task.marks?.count ?? 0) > (task.marked_before ?? 0);
  for (const { id, givenItems } of new Set([...claimedTasks(loop, tasks), ...tasks.filter(isHalfMarked)])) {
    markTaskInFile(loop.folder, planFileOf(loop), id, { keep: givenItems });
  }
}
