// Marks tasks in a version of the plan that the outline has not followed, where their numbers may differ.
import type { Loop } from '../../loop/loop.js';
import { type Plan, pairUp } from '../../loop/plan.js';
import type { PlannedTask } from '../../loop/tasks.js';
import { type Marking, markTaskInFile } from '../../plans/mark.js';
import { planFileOf, planOf } from './read.js';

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
