// The message of a commit that Ralph makes for some tasks, or for all of a loop's work.
import { inert, oneLine } from '../base/text.js';
import type { Loop } from './loop.js';
import type { TaskView } from './tasks.js';

const LONGEST_SUBJECT = 72;

export function commitMessage(loop: Loop, tasks: TaskView[]): string {
  const worded = inert(loop.work.said?.commit ?? '').trim();
  const ids = tasks.length > 0 ? `, task ${tasks.map(({ id }) => oneLine(id, 24)).join(', ')}` : '';
  return `${worded || fromTitles(loop, tasks)}\n\nRalph loop ${loop.id}, iteration ${loop.iteration}${ids}.\n`;
}

/** The body has the titles only if the subject cannot hold them. */
function fromTitles(loop: Loop, tasks: TaskView[]): string {
  const titles = tasks.map((task) => oneLine(inert(task.title), 300));
  const whole = loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '';
  const subject = oneLine((titles.join('; ') || inert(whole)).replace(/^#+ /, ''), LONGEST_SUBJECT);
  return titles.join('; ').length > LONGEST_SUBJECT ? `${subject}\n\n${titles.join('\n')}` : subject;
}
