// Gets the files ready for the task that is due: a skipped task's changes go, and a parked task's come back.

import { firstFew, quoted } from '../../base/text.js';
import { type Changes, type Loop, update } from '../../loop/loop.js';
import { currentTask, nextTask, type TaskView, withTask } from '../../loop/tasks.js';
import { withFeedback } from '../../loop/transitions.js';
import { withFirstGood } from '../../steps/good.js';
import { planBringBack } from '../../steps/move.js';
import { whileDriving } from '../../store/driven.js';
import type { Abandoned } from '../work.js';
import { tasksOf } from './outline.js';
import { planPathsOf } from './read.js';

/** The current task's changes, if the person has skipped it. */
export async function skippedTask({ status, tasks: { current, skipped } }: Loop): Promise<Abandoned | undefined> {
  if (status !== 'running' || current === null || !skipped.includes(current)) return undefined;
  const changes: Changes = { tasks: { current: null }, work: { signal: { kind: 'none' } }, messages: { feedback: [] } };
  return { task: current, notice: 'The task that was under way is skipped.', changes };
}

/** Makes the next task the current one, unless one is under way. A worker takes none but the one with this `key`. */
export async function beginTask(loop: Loop, key?: string): Promise<Loop> {
  const tasks = tasksOf(loop);
  const next = loop.worker ? tasks.find((each) => each.key === key) : nextTask(tasks);
  const task = currentTask(loop, tasks) ? undefined : next;
  if (!task) return loop;
  const back = task.work && (await planBringBack(loop, task.work, planPathsOf(loop)));
  const marked = task.marks?.count ?? 0;
  return whileDriving(loop, (now) => {
    const began = now.iteration + 1;
    const open = withTask(withFirstGood(now), task.key, {
      status: 'open',
      idle: 0,
      marked,
      marked_before: marked,
      began,
    });
    const begun = update(open, { tasks: { current: task.key }, work: { step: back?.move ?? null } });
    return withFeedback(begun, returnNote(loop, task, back?.conflicts ?? []));
  });
}

function returnNote({ id }: Loop, task: TaskView, conflicts: string[]): string[] {
  if (!task.parked_as) return [];
  const lines = [
    task.parked_as === 'blocked'
      ? 'This task was blocked before, and the person has resumed the loop. See whether the obstacle is gone.'
      : 'This task was parked before. Take another approach than the one that failed.',
  ];
  if (task.work) lines.push('Its earlier changes are back in the files.');
  if (conflicts.length > 0) {
    const names = firstFew(conflicts, 10).join(', ');
    lines.push(
      `Those to ${names} are not, since other work has changed the same lines. They are in: ralph diff ${id} ${task.work?.name}`,
    );
  }
  return [`${lines.join(' ')} It ended with:\n${quoted(task.failure || task.note)}`];
}
