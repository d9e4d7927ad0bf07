// The message of a commit that Ralph makes for some tasks, or for all of a loop's work.

import { inert, oneLine } from '../base/text.js';
import type { Loop } from './loop.js';
import { bareTitle, issuesAmong, type TaskView } from './tasks.js';

const LONGEST_SUBJECT = 72;
const TRAILERS = /\n(?:\n(?:[\w-]+|BREAKING CHANGE): .+(?:\n[ \t].+)*)+$/;

export function commitMessage(loop: Loop, tasks: TaskView[]): string {
  const worded = inert(loop.work.said?.commit ?? '').trim();
  const ids = tasks.length > 0 ? `, task ${tasks.map(({ id }) => oneLine(id, 24)).join(', ')}` : '';
  const text = worded || fromTitles(loop, tasks);
  const message = loop.issues ? closingNothing(text) : text;
  // Git takes only the last paragraph for trailers, such as Signed-off-by.
  const trailers = (worded && TRAILERS.exec(message)?.[0]) || '';
  const footer = [trailers.trim(), ...issuesAmong(loop, tasks).map(({ id }) => `Refs: #${id}`)].filter(Boolean);
  const paragraphs = [
    message.slice(0, message.length - trailers.length),
    `Ralph loop ${loop.id}, iteration ${loop.iteration}${ids}.`,
    footer.join('\n'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** The body has the titles only if the subject cannot hold them. */
function fromTitles(loop: Loop, tasks: TaskView[]): string {
  const titles = tasks.map((task) => oneLine(inert(loop.issues ? bareTitle(task) : task.title), 300));
  const whole = loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '';
  const subject = oneLine((titles.join('; ') || inert(whole)).replace(/^#+ /, ''), LONGEST_SUBJECT);
  return titles.join('; ').length > LONGEST_SUBJECT ? `${subject}\n\n${titles.join('\n')}` : subject;
}

/** GitHub closes the issue that follows such a word, once the commit is merged. */
export const closingNothing = (text: string): string =>
  text.replace(
    /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)\s+(?=(?:[\w.-]+\/[\w.-]+)?#\d|GH-\d|https?:\S+\/issues\/\d)/gi,
    '$1 issue ',
  );
