// On Linux, Claude Code's sandbox guards a file that does not exist by putting an empty one in its place while a command
// runs. After a kill those stay.

import { lstatSync, rmSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from './locate.js';

export function isPlaceholder(path: string, stat: Stats | undefined): boolean {
  const isGuarded = /(?:^|\/)(?:\.[^/]+|\.claude\/.+|HEAD|objects|refs|hooks|config)$/.test(path);
  return isGuarded && stat?.isFile() === true && stat.size === 0 && (stat.mode & 0o222) === 0;
}

export function removePlaceholders(folder: string): void {
  const names = [...namesIn(folder), ...namesIn(join(folder, '.claude')).map((name) => `.claude/${name}`)];
  for (const name of names) {
    if (isPlaceholder(name, lstatSync(join(folder, name), { throwIfNoEntry: false })))
      rmSync(join(folder, name), { force: true });
  }
}
