// Gives a new worktree what git does not check out: the submodules, and hooks that lie in an ignored folder.

import { cpSync, existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isWithin } from '../base/files.js';
import { git, tryGit } from './run.js';

/** Both are the tops of working trees. It can be run again. */
export async function furnishWorktree(top: string, origin: string): Promise<void> {
  await bringSubmodules(top, origin);
  await bringHooks(top, origin);
}

/** They are cloned from the person's own checkout, which needs no network and no login. */
async function bringSubmodules(top: string, origin: string): Promise<void> {
  if (!existsSync(join(top, '.gitmodules'))) return;
  const listed = await tryGit(['config', '-z', '--file', '.gitmodules', '--get-regexp', '^submodule\\..*\\.path$'], {
    cwd: top,
  });
  for (const entry of String(listed.stdout).split('\0').filter(Boolean)) {
    const [key = '', path = ''] = entry.split('\n');
    const source = join(origin, path);
    if (!isWithin(origin, source) || !existsSync(join(source, '.git'))) continue;
    const settings = ['-c', 'protocol.file.allow=always', '-c', `${key.replace(/path$/, 'url')}=${source}`];
    // If this fails, the first run of the checks says what is lacking.
    const { code } = await tryGit([...settings, 'submodule', '--quiet', 'update', '--checkout', '--', path], {
      cwd: top,
    });
    if (code === 0) await bringSubmodules(join(top, path), source);
  }
}

/** Husky points git at a folder that its install makes, and git passes over hooks that are not there. */
async function bringHooks(top: string, origin: string): Promise<void> {
  const folder = await git(['config', '--default=', '--path', 'core.hooksPath'], { cwd: origin });
  const [from, to] = [join(origin, folder), join(top, folder)];
  if (!folder || isAbsolute(folder) || !isWithin(top, to) || existsSync(to) || !existsSync(from)) return;
  cpSync(from, to, { recursive: true });
}
