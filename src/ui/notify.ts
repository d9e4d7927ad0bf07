// Tells the person that a loop needs them, through the terminal or the desktop.
import { type Loop, stoppedByPerson } from '../loop/loop.js';
import { notificationText, notifyDesktop } from './desktop.js';
import { statusText } from './words.js';

/** Terminals that turn the sequence below into a notification themselves. */
const NOTIFYING_TERMINAL = /iterm|wezterm|ghostty|kitty/i;

/** Tells how a loop has stopped. Nobody needs telling what they have just done themselves. */
export function notifyOf(loop: Loop, hasTerminal = true): string | undefined {
  if (loop.status === 'running' || stoppedByPerson(loop)) return undefined;
  return notify(loop, statusText(loop), hasTerminal);
}

/** Notifies the desktop where the terminal will not, and returns the sequence to write to the terminal. */
export function notify(loop: Loop, news: string, hasTerminal = true): string | undefined {
  if (!loop.settings.notify) return undefined;
  const terminalNotifies = hasTerminal && NOTIFYING_TERMINAL.test(`${process.env.TERM_PROGRAM} ${process.env.TERM}`);
  if (!terminalNotifies) notifyDesktop(loop, news);
  return `\x1b]9;${notificationText(loop, news)}\x07`;
}
