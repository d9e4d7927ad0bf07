// `--task`: the part of a plan that a loop works on. It is kept by key, since a task's number can change.
import { Refusal } from '../../base/errors.js';
import { type Loop, update } from '../../loop/loop.js';
import { taskIn } from '../../loop/task-name.js';
import { currentTask, type TaskView, waitsFor } from '../../loop/tasks.js';
import { tasksOf } from './outline.js';

/** The keys of the tasks that are named, or nothing for the whole plan. The outline must be up to date. */
export function chooseTasks(loop: Loop): string[] | undefined {
  const names = loop.settings.task;
  if (names.length === 0) return undefined;
  const tasks = tasksOf(update(loop, { tasks: { chosen: undefined } }));
  const chosen = names.map((name) => taskIn(tasks, name));
  if (loop.iteration === 0 && chosen.every(({ status }) => status === 'done')) {
    throw new Refusal(`What --task names is done already: ${idsOf(chosen).join(', ')}. Name an open task.`);
  }
  ensureNeedsAreMet(chosen, tasks);
  const current = currentTask(loop, tasks);
  if (current?.status === 'open' && !chosen.includes(current)) {
    throw new Refusal(
      `Task ${current.id} is under way, and its changes are in the files. Add --task ${current.id}, or give it up: ralph skip ${loop.id} ${current.id}`,
    );
  }
  return chosen.map(({ key }) => key);
}

function ensureNeedsAreMet(chosen: TaskView[], tasks: TaskView[]): void {
  const waiting = waitsFor(tasks);
  for (const task of chosen.filter(({ status }) => status !== 'done')) {
    const missing = idsOf(waiting(task).filter((need) => !chosen.includes(need)));
    if (missing.length === 0) continue;
    const flags = missing.map((id) => `--task ${id}`).join(' ');
    throw new Refusal(`Task ${task.id} needs task ${missing.join(', ')} to be done first. Add ${flags}`);
  }
}

const idsOf = (tasks: TaskView[]): string[] => tasks.map(({ id }) => id);
