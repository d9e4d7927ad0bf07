// Tells the person that a loop needs them, through the terminal or the desktop.

import { spawn } from 'node:child_process';
import { platform } from '../base/platform.js';
import { inert, oneLine } from '../base/text.js';
import { proofOf } from '../guard/proof.js';
import { PROOF_WORDS } from '../guard/proof-words.js';
import { type Loop, stoppedByPerson } from '../loop/loop.js';
import { type Need, needsOf } from './needs.js';
import { tallyOf } from './tasks.js';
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

// Notifications that the system shows, where it has a program for that.

/** `news` goes on from the loop's name, as in "is paused". `tally` says how the tasks of its plan stand. */
function notificationText(loop: Loop, news: string, tally = ''): string {
  const proof = proofOf(loop);
  const heading = proof ? `${PROOF_WORDS[proof]}: ` : '';
  const text = `${heading}${tally} Ralph loop ${loop.settings.name ?? loop.id} ${news}`;
  return oneLine(inert(text), tally ? 240 : 120);
}

export function notifyDesktop(loop: Loop, news: string, tally = ''): void {
  const [program, ...args] = platform.notifyCommand('Ralph', notificationText(loop, news, tally));
  if (!loop.settings.notify || !program) return;
  const child = spawn(program, args, { stdio: 'ignore', detached: true });
  // A machine with no desktop has no such program.
  child.on('error', () => {}).unref();
}
