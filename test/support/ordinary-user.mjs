// Runs a program without root's rights, where the tests themselves have them.
import { execFileSync } from 'node:child_process';

const NOBODY = 65534;

/** Hands `folder` over to an ordinary user, and returns the words that start a program as that user. */
export function asOrdinaryUser(folder, words) {
  if (process.getuid() !== 0) return words;
  execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);
  return ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', ...words];
}
