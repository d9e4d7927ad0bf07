// Notifications that the system shows, where it has a program for that.
import { spawn } from 'node:child_process';
import { platform } from '../base/platform.js';
import { inert, oneLine } from '../base/text.js';
import { proofOf } from '../guard/proof.js';
import { PROOF_WORDS } from '../guard/proof-words.js';
import type { Loop } from '../loop/loop.js';

/** `news` goes on from the loop's name, as in "is paused". `tally` says how the tasks of its plan stand. */
export function notificationText(loop: Loop, news: string, tally = ''): string {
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
