// What Ralph understood of a start.

import type { Started } from '../actions/ready.js';
import { endsOnWord } from '../guard/proof.js';
import { type Syntax, spell } from '../loop/caller.js';
import { hasRunner, type Loop, titleOf } from '../loop/loop.js';
import { termsOf } from './terms.js';

export { termsOf };

export function startMessage(started: Started, syntax: Syntax, isDetached = false): string {
  const { loop } = started;
  const stop = syntax === 'terminal' && !isDetached ? 'Ctrl-C pauses it.' : `${cancelCommand(loop, syntax)} ends it.`;
  return [`Ralph loop ${titleOf(loop)} started. ${stop}`, ...termsAndNotices(started)].join('\n');
}

/** What a start and a dry run both show. */
export function termsAndNotices({ loop, notices, origins }: Started): string[] {
  const unchecked = endsOnWord(loop)
    ? ["With no check, only the agent's word will end it. --verify CMD adds one."]
    : [];
  return [...termsOf(loop, origins), ...unchecked, ...notices];
}

/** A conversation must say that it means a runner's loop. */
function cancelCommand(loop: Loop, syntax: Syntax): string {
  const command = spell(syntax, 'cancel', loop);
  return syntax !== 'terminal' && hasRunner(loop) ? `${command} --force` : command;
}
