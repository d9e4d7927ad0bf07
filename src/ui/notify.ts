// Desktop notifications.

import { spawn } from 'node:child_process';
import { inert, oneLine } from '../base/text.js';
import { proofOf } from '../gates/proof.js';
import { PROOF_WORDS } from '../gates/verdict.js';
import type { Loop } from '../loop/loop.js';
import { stoppedByPerson } from '../loop/loop.js';
import { statusText } from './words.js';

/** Terminals that turn the sequence below into a notification themselves. */
const NOTIFYING_TERMINAL = /iterm|wezterm|ghostty|kitty/i;

/** Nobody needs telling what they have just done themselves. */
export const notifyOf = (loop: Loop): string | undefined =>
  loop.status === 'running' || stoppedByPerson(loop) ? undefined : notify(loop, statusText(loop));

/** Notifies the desktop where the terminal will not, and returns the sequence to write to the terminal. */
export function notify(loop: Loop, news: string): string | undefined {
  if (!loop.settings.notify) return undefined;
  const proof = proofOf(loop);
  const text = oneLine(
    inert(`${proof ? `${PROOF_WORDS[proof]}: ` : ''}Ralph loop ${loop.settings.name ?? loop.id} ${news}`),
    120,
  );
  const [file, ...args] = NOTIFYING_TERMINAL.test(`${process.env.TERM_PROGRAM} ${process.env.TERM}`)
    ? []
    : desktopCommand(text);
  if (file)
    spawn(file, args, { stdio: 'ignore', detached: true })
      .on('error', () => {})
      .unref();
  return `\x1b]9;${text}\x07`;
}

function desktopCommand(text: string): string[] {
  if (process.platform === 'darwin') {
    return [
      'osascript',
      '-e',
      'on run argv',
      '-e',
      'display notification (item 1 of argv) with title "Ralph"',
      '-e',
      'end run',
      text,
    ];
  }
  return process.platform === 'linux' ? ['notify-send', '--', 'Ralph', text] : [];
}
