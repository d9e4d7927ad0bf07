// The commands and output of hidden checks lie in the person's home folder. The loop's settings hold only references
// to them, so no state file, journal, view or tool can give one away.

import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { writeAtomically } from '../../base/files.js';
import { type Place, textOf } from '../../base/locate.js';
import { hiddenFolderOf } from '../../base/private-folder.js';
import type { Site } from '../../checks/site.js';
import { alsoReading } from '../../sandbox/policy.js';

const REFERENCE = /^hidden-[\da-f]{12}$/;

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

/** A hidden check lives outside the project, so the sandbox must let it read the files that it names. */
export function withHiddenFiles(site: Site, command: string): Site {
  const words =
    command.replace(/~(?=\/)|\$HOME\b|\$\{HOME\}/g, homedir()).match(/"[^"]+"|'[^']+'|[^\s"';&|<>=]+/g) ?? [];
  const paths = words
    .map((word) => word.replace(/^["']|["']$/g, ''))
    .filter((word) => isAbsolute(word) && existsSync(word));
  return { ...site, policy: alsoReading(site.policy, paths) };
}
