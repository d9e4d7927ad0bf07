// How Ralph reads a plan, for the person who is about to run it.
import { columns } from '../base/columns.js';
import { Refusal } from '../base/errors.js';
import { platform } from '../base/platform.js';
import { oneLine, plural } from '../base/text.js';
import { hostName } from '../hosts/list.js';
import type { Syntax } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { isDone, type Plan, type Task } from '../loop/plan.js';
import { taskOrder } from '../loop/task-order.js';
import { bareTitle } from '../loop/tasks.js';
import { writtenPlanOf } from '../work/planning/work.js';
import { spentBy } from './words.js';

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

/** Nothing, if the plan is not there to be run. */
export function writtenPlanMessage(loop: Loop, syntax: Syntax): string | undefined {
  const plan = writtenPlanOf(loop);
  if (loop.status !== 'completed' || plan instanceof Refusal) return undefined;
  const optional = plan.tasks.filter(({ required }) => !required).map(({ id }) => id);
  return [
    `Wrote ${loop.settings.write_plan} (${spentBy(loop).join(', ')}). Ralph reads ${plural(plan.tasks.length, 'task')} in it:`,
    ...planLines(plan, new Set(optional)),
    'Read it, and edit what you like. Then run it, or add --dry-run to try it first:',
    `  ${runCommand(loop, syntax)}`,
  ].join('\n');
}

function runCommand({ settings }: Loop, syntax: Syntax): string {
  const file = settings.write_plan as string;
  if (syntax !== 'terminal') return `${syntax}ralph ${file}`;
  const words = ['ralph', 'run', '--plan', file];
  if (settings.host !== hostName('')) words.push('--host', settings.host);
  return words.map(platform.quote).join(' ');
}
