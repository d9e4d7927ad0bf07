// Marks tasks in a version of the plan that the outline has not followed, where their numbers may differ.

import { Refusal } from '../../base/errors.js';
import type { Loop } from '../../loop/loop.js';
import { type Plan, pairUp } from '../../loop/plan.js';
import type { PlannedTask, TaskView } from '../../loop/tasks.js';
import { claimedTasks } from '../../loop/tasks.js';
import { type Marking, markTaskInFile } from '../../plans/mark.js';
import { tasksOf } from './outline.js';
import { planFileOf, planOf, tryPlanOf } from './read.js';

export function markTasks(loop: Loop, tasks: PlannedTask[], done: boolean): void {
  for (const [id, marking] of markingsIn(planOf(loop), tasks, done))
    markTaskInFile(loop.folder, planFileOf(loop), id, marking);
}

/** Finds each task by its own id, or else by its title. One that the plan lacks is left out. */
export function markingsIn(plan: Plan, tasks: PlannedTask[], done: boolean): [id: string, Marking][] {
  const byTitle = pairUp(
    plan.tasks.map(({ title }) => title),
    tasks.map(({ title }) => title),
  );
  return tasks.flatMap(({ id, title, givenItems }, index): [string, Marking][] => {
    const atSamePlace = plan.tasks.find((task) => task.id === id && (task.hasOwnId || task.title.startsWith(title)));
    const found = atSamePlace ?? plan.tasks[byTitle[index] ?? -1];
    return found ? [[found.id, done ? true : { keep: givenItems }]] : [];
  });
}

/** The plan is not put back with the other files, so the marks of work that was set aside are taken out of it. */
export function reopenSetAside(loop: Loop): void {
  if (tryPlanOf(loop) instanceof Refusal) return;
  const tasks = tasksOf(loop);
  const isHalfMarked = (task: TaskView) =>
    task.began > 0 && task.status !== 'done' && (task.marks?.count ?? 0) > (task.marked_before ?? 0);
  for (const { id, givenItems } of new Set([...claimedTasks(loop, tasks), ...tasks.filter(isHalfMarked)])) {
    markTaskInFile(loop.folder, planFileOf(loop), id, { keep: givenItems });
  }
}
