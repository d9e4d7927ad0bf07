// A clone brings its config along, so the keys that widen what a loop may do count only once the person has trusted them.
// What they trust is recorded under HOME, by the repository and the content.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { writeAtomically } from '../base/files.js';
import { repositoryOf } from '../base/locate.js';
import { stateFolder } from '../base/private-folder.js';
import type { Settings } from '../loop/options.js';

type Config = Partial<Settings>;

/** The config without what waits to be trusted, and the names of those keys. */
export function trustedPart(file: string, config: Config): { config: Config; untrusted: string[] } {
  const widening = wideningIn(config);
  if (Object.keys(widening).length === 0 || existsSync(markOf(file, widening))) return { config, untrusted: [] };
  const { allow: _allow, open: _open, sandbox, verify, ...rest } = config;
  const held = verify && { verify: verify.map(({ sandbox: _, ...check }) => check) };
  return {
    config: { ...rest, ...held, ...(sandbox && sandbox !== 'off' && { sandbox }) },
    untrusted: Object.keys(widening),
  };
}

/** Returns what has been accepted, by key. */
export function trustConfig(file: string, config: Config): Record<string, string[]> {
  const widening = wideningIn(config);
  writeAtomically(markOf(file, widening), '');
  trustChecks(
    file,
    (config.verify ?? []).map(({ run }) => run),
  );
  return widening;
}

export function trustChecks(file: string, commands: string[]): void {
  for (const command of commands) writeAtomically(markOf(file, command), '');
}

export const isTrustedCheck = (file: string, command: string): boolean => existsSync(markOf(file, command));

function wideningIn({ allow = [], open = [], sandbox, verify = [] }: Config): Record<string, string[]> {
  const outside = verify.filter((check) => check.sandbox === false).map(({ run }) => run);
  const keys = { allow, open, sandbox: sandbox === 'off' ? [sandbox] : [], 'sandbox: false': outside };
  return Object.fromEntries(Object.entries(keys).filter(([, values]) => values.length > 0));
}

/** The worktrees of one repository share their marks. */
function markOf(file: string, content: unknown): string {
  const repository = repositoryOf(dirname(file));
  const place = repository ? [repository.commonDir, relative(repository.top, file)] : [file];
  return join(
    stateFolder(),
    'trusted',
    createHash('sha256')
      .update(JSON.stringify([...place, content]))
      .digest('hex'),
  );
}
