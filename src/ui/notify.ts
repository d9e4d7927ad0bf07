// Tells the person that a loop needs them, through the terminal or the desktop.
import { oneLine } from '../base/text.js';
import { type Loop, stoppedByPerson } from '../loop/loop.js';
import { notificationText, notifyDesktop } from './desktop.js';
import { type Need, needsOf } from './needs.js';
import { tallyOf } from './task-lines.js';
import { statusText } from './words.js';

/** Terminals that turn the sequence below into a notification themselves. */
const NOTIFYING_TERMINAL = /iterm|wezterm|ghostty|kitty/i;

/** Tells how a loop has stopped. Nobody needs telling what they have just done themselves. */
export function notifyOf(loop: Loop, hasTerminal = true): string | undefined {
  if (loop.status === 'running' || stoppedByPerson(loop)) return undefined;
  const needs = needsOf(loop);
  return notify(loop, newsOf(loop, needs), hasTerminal, tallyOf(loop, needs));
}

/** Notifies the desktop where the terminal will not, and returns the sequence to write to the terminal. */
export function notify(loop: Loop, news: string, hasTerminal = true, tally = ''): string | undefined {
  if (!loop.settings.notify) return undefined;
  const terminalNotifies = hasTerminal && NOTIFYING_TERMINAL.test(`${process.env.TERM_PROGRAM} ${process.env.TERM}`);
  if (!terminalNotifies) notifyDesktop(loop, news, tally);
  return `\x1b]9;${notificationText(loop, news, tally)}\x07`;
}

/** There is room for the first need only. */
function newsOf(loop: Loop, [need]: Need[]): string {
  if (!need) return statusText(loop);
  const task = `Task ${oneLine(need.task.id, 20)} is ${need.kind}: ${oneLine(need.why, 80)}`;
  return `${statusText(loop)}. ${task} (see ralph status ${loop.id})`;
}
