// What happens when the CLI's output can no longer be written.
import { codeOf, fixFor, messageOf } from '../base/errors.js';

type Listener = (error: Error) => void;

let listener: Listener = failCommand;
let isLost = false;

/** Without this, a write that fails ends the process with a stack trace. */
export function guardOutput(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    if (isLost) return;
    isLost = true;
    listener(error);
  });
}

/** For a command whose work matters more than its output. The listener is called at most once. */
export function onOutputLost(replacement: Listener): void {
  listener = replacement;
}

export const isOutputLost = (): boolean => isLost;

function failCommand(error: Error): void {
  // A reader such as `head` has all that it wants, or the terminal has been closed.
  if (['EPIPE', 'EIO'].includes(codeOf(error) ?? '')) return;
  const fix = fixFor(error) ?? 'Send it elsewhere';
  process.stderr.write(`Ralph cannot write its output: ${messageOf(error)}. ${fix}, then try again.\n`, () =>
    process.exit(1),
  );
}
