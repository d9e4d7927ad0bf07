import { Refusal } from '../base/errors.js';
import { unquote } from '../base/words.js';
import type { Call } from './command.js';

/** The one task that --task names, for a command that takes either that or an iteration. */
export function taskGiven({ given, text }: Call): string | undefined {
  const [task, ...others] = given.task ?? [];
  if (others.length > 0) throw new Refusal('--task takes one task here. Name each in a command of its own.');
  if (task && text) throw new Refusal(`Both --task ${task} and the iteration ${text} are named. Keep one.`);
  return task;
}

/** For a command whose text is taken as it is typed. There `--task ID` counts only before that text. */
export function addressOf({ given, text }: Pick<Call, 'given' | 'text'>): { task?: string; text: string } {
  const [whole, task] = /^(?:--|—|–)task(?:[ =]+("[^"]*"|'[^']*'|\S+)\s*|$)/.exec(text) ?? [];
  if (whole && !task) throw new Refusal('--task needs the id of a task.');
  return task ? { task: unquote(task), text: text.slice(whole?.length) } : { task: given.task?.[0], text };
}
