// The message of a commit that Ralph makes for some tasks, or for all of a loop's work.
import { inert, oneLine } from '../base/text.js';
import type { Loop } from './loop.js';
import type { TaskView } from './tasks.js';

const LONGEST_SUBJECT = 72;

export function commitMessage(loop: Loop, tasks: TaskView[]): string {
  const titles = tasks.map(({ title }) => title);
  const whole = loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '';
  const subject = oneLine(inert(titles.join('; ') || whole).replace(/^#+ /, ''), LONGEST_SUBJECT);
  const lines = tasks.map(({ id, title }) => `Task ${id}: ${oneLine(inert(title), 300)}`);
  return `${subject}\n\n${[...lines, `Ralph loop ${loop.id}, iteration ${loop.iteration}.`].join('\n')}\n`;
}
