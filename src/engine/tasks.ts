// Gets the files ready for the task that is due: a skipped task's changes go, and a parked task's come back.

import { firstFew, quoted } from '../base/text.js';
import { goodFiles } from '../gates/keep.js';
import { tasksOf } from '../gates/plan/outline.js';
import { type Changes, type Loop, latestSnapshot, update } from '../loop/loop.js';
import { currentTask, nextTask, type TaskView, withTask } from '../loop/tasks.js';
import { withFeedback } from '../loop/transitions.js';
import { whileDriving } from './driver.js';
import { makeMove, planBringBack, settingAside } from './steps.js';

/** Sets the current task's changes aside if the person has skipped it. */
export async function dropSkippedTask(loop: Loop): Promise<Loop> {
  const { current, skipped } = loop.tasks;
  if (current === null || !skipped.includes(current)) return loop;
  const setAside = await settingAside(loop, { task: current, notice: 'The task that was under way is skipped.' });
  const changes: Changes = { tasks: { current: null }, work: { signal: { kind: 'none' } }, messages: { feedback: [] } };
  return makeMove(whileDriving(loop, (now) => update(setAside(now), changes)));
}

/** Makes the next task the current one, unless one is under way. A worker takes none but the one with this `key`. */
export async function beginTask(loop: Loop, key?: string): Promise<Loop> {
  const tasks = tasksOf(loop);
  const next = loop.worker ? tasks.find((each) => each.key === key) : nextTask(tasks);
  const task = currentTask(loop, tasks) ? undefined : next;
  if (!task) return loop;
  const { move = null, conflicts = [] } = task.work ? await planBringBack(loop, task.work) : {};
  const marked = task.marks?.count ?? 0;
  const good = loop.work.good ?? goodFiles(loop, latestSnapshot(loop));
  const begun = whileDriving(loop, (now) => {
    const open = withTask(now, task.key, {
      status: 'open',
      idle: 0,
      marked,
      marked_before: marked,
      began: now.iteration + 1,
    });
    return withFeedback(
      update(open, { tasks: { current: task.key }, work: { good, move } }),
      returnNote(loop, task, conflicts),
    );
  });
  return makeMove(begun);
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
