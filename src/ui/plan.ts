// How Ralph reads a plan, for the person who is about to run it.

import { columns } from '../base/columns.js';
import { oneLine } from '../base/text.js';
import { isDone, type Plan, type Task } from '../loop/plan.js';
import { bareTitle } from '../loop/task-name.js';
import { taskOrder } from '../loop/task-order.js';

/** A line for each task, in the order of work. `leftOut` holds the ids of the open tasks that would not be taken. */
export function planLines(plan: Plan, leftOut: Set<string>): string[] {
  const rows = taskOrder(plan).map((task) => [task.id, oneLine(bareTitle(task), 70), remarkOn(task, leftOut)]);
  return columns(rows, '  ');
}

function remarkOn(task: Task, leftOut: Set<string>): string {
  if (isDone(task)) return 'done';
  if (leftOut.has(task.id)) return 'left out';
  const criteria = task.criteria.length || task.items.filter(({ text }) => text !== task.title).length;
  const remarks: string[] = [];
  if (criteria > 0) remarks.push(`${criteria} ${criteria === 1 ? 'criterion' : 'criteria'}`);
  if (task.needs.length > 0) remarks.push(`needs ${task.needs.join(', ')}`);
  return remarks.join('; ');
}
