import { Refusal } from '../base/errors.js';
import type { Call } from './command.js';

/** The one task that --task names, for a command that takes either that or an iteration. */
export function taskGiven({ given, text }: Call): string | undefined {
  const [task, ...others] = given.task ?? [];
  if (others.length > 0) throw new Refusal('--task takes one task here. Name each in a command of its own.');
  if (task && text) throw new Refusal(`Both --task ${task} and the iteration ${text} are named. Keep one.`);
  return task;
}
