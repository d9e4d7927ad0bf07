import { Refusal } from '../base/errors.js';
import { firstFew, oneLine } from '../base/text.js';
import type { TaskView } from './tasks.js';

/** A task by its id, in any case, or by its whole title. */
export function taskIn(tasks: TaskView[], name: string): TaskView {
  const isNamed = (text: string) => text.toLowerCase() === name.trim().toLowerCase();
  const task =
    tasks.find(({ id }) => id === name) ??
    tasks.find(({ id }) => isNamed(id)) ??
    tasks.find(({ title }) => isNamed(title));
  if (task) return task;
  const known = firstFew(
    tasks.map(({ id, title }) => `${id} (${oneLine(title, 30)})`),
    12,
  ).join(', ');
  throw new Refusal(`${name ? `There is no task ${JSON.stringify(name)}` : 'Name the task'}. This plan has ${known}.`);
}

/** A title may begin with the task's id. This is the rest, for where the id is shown beside it. */
export function bareTitle({ id, title }: Pick<TaskView, 'id' | 'title'>): string {
  const prefix =
    [`${id}: `, `Task ${id}: `, `${id}. `, ...(/\D/.test(id) ? [`${id} `] : [])].find((each) =>
      title.startsWith(each),
    ) ?? '';
  return title.slice(prefix.length);
}
