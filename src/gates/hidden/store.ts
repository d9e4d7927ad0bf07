// The commands and output of hidden checks lie in the person's home folder. The loop's settings hold only references
// to them, so no state file, journal, view or tool can give one away.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { writeAtomically } from '../../base/files.js';
import { type Place, textOf } from '../../base/locate.js';

const REFERENCE = /^hidden-[\da-f]{12}$/;

export const hiddenFolderOf = ({ id }: Place): string =>
  join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'ralph', 'hidden', id);

/** Returns the reference. A value that is one already stays as it is. */
export function hide(place: Place, command: string): string {
  if (REFERENCE.test(command)) return command;
  const reference = `hidden-${randomBytes(6).toString('hex')}`;
  mkdirSync(hiddenFolderOf(place), { recursive: true, mode: 0o700 });
  writeAtomically(join(hiddenFolderOf(place), reference), command);
  return reference;
}

export function reveal(place: Place, reference: string): string {
  const command = REFERENCE.test(reference) && textOf(join(hiddenFolderOf(place), reference));
  if (command) return command;
  throw new Error('its command is not stored for this user on this machine. Resume with --hidden-check CMD');
}
