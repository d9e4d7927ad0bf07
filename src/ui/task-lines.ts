// The tasks of a plan at a terminal: counted in a sentence, and a line for each.

import { columns } from '../base/columns.js';
import { oneLine } from '../base/text.js';
import type { Loop } from '../loop/loop.js';
import { bareTitle } from '../loop/tasks.js';
import { tasksOf } from '../work/plan/outline.js';
import type { Need } from './needs.js';
import { type TaskReport, taskReports } from './tasks.js';
import { costOf } from './words.js';

/** As in "9 done, 1 needs you." Empty for a loop that has no plan. */
export function tallyOf(loop: Loop, needs: Need[]): string {
  const tasks = taskReports(loop);
  if (tasks.length === 0) return '';
  const count = (wanted: TaskReport['status']) => tasks.filter(({ status }) => status === wanted).length;
  const left = tasks.length - count('done') - count('skipped') - needs.length;
  const parts = [`${count('done')} done`];
  if (needs.length > 0) parts.push(`${needs.length} ${needs.length === 1 ? 'needs' : 'need'} you`);
  if (left > 0) parts.push(`${left} left`);
  if (count('skipped') > 0) parts.push(`${count('skipped')} skipped`);
  return `${parts.join(', ')}.`;
}

/** With more tasks than `most`, a last line says how many are left out, and that `whereElse` shows them. */
export function taskLines(loop: Loop, most: number, whereElse: string): string[] {
  const tasks = taskReports(loop);
  if (tasks.length === 0) return [];
  const shown = mostTelling(tasks, most);
  const lines = columns([['TASK', 'RESULT', 'ITER', 'COST', 'COMMIT', 'TITLE'], ...shown.map(cellsOf)], '  ');
  if (shown.length < tasks.length) lines.push(`  (${tasks.length - shown.length} more: ${whereElse})`);
  return ['Tasks:', ...lines];
}

/** The task of the present iteration, as in "task 3: Add a cart". */
export const currentTaskName = (loop: Loop): string | undefined => taskName(loop, loop.tasks.current);

export function taskName(loop: Loop, key: string | null): string | undefined {
  const task = tasksOf(loop).find((each) => each.key === key);
  return task && `task ${oneLine(task.id, 24)}: ${oneLine(bareTitle(task), 80)}`;
}

function cellsOf(task: TaskReport): string[] {
  const title = oneLine(bareTitle(task), 60);
  return [
    oneLine(task.id, 24),
    task.status,
    task.iterations > 0 ? String(task.iterations) : '-',
    costOf(task),
    task.commit?.slice(0, 7) ?? '-',
    task.note ? `${title} (${oneLine(task.note, 50)})` : title,
  ];
}

/** Running and parked tasks come first, and then those nearest to where the work has got. They stay in order. */
function mostTelling(tasks: TaskReport[], most: number): TaskReport[] {
  const frontier = tasks.findLastIndex(({ iterations, status }) => iterations > 0 || status === 'running');
  const distanceOf = ({ status }: TaskReport, index: number) => {
    if (status === 'running') return -2;
    return status === 'parked' ? -1 : Math.abs(index - frontier);
  };
  const ranked = tasks.map((task, index) => ({ task, distance: distanceOf(task, index) }));
  ranked.sort((a, b) => a.distance - b.distance);
  const chosen = new Set(ranked.slice(0, most).map(({ task }) => task));
  return tasks.filter((task) => chosen.has(task));
}
