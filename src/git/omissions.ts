// Decides which files a snapshot leaves out, and still notices when one of them changes.
import { accessSync, constants, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { Omission } from './manifest.js';
import { onDisk, statOf } from './paths.js';
import { headOf } from './refs.js';
import { gitFields, type RawPath, readable, uncommittedIn } from './run.js';
import type { Shadow } from './shadow.js';

const LARGE = 10 * 2 ** 20;

export async function omissionsAmong({ cwd, repository }: Shadow, files: Map<RawPath, Stats | undefined>) {
  const omissions = new Map<RawPath, Omission>();
  for (const [path, stat] of files) {
    if (!stat || stat.isSymbolicLink() || stat.isDirectory()) continue;
    if (!stat.isFile()) omissions.set(path, 'special');
    else if (!canRead(cwd, path)) omissions.set(path, 'unreadable');
    else if (stat.size > LARGE) omissions.set(path, 'large');
  }
  // A large file is kept if the repository holds it already, which it does not for those in Git LFS.
  if (repository && [...omissions.values()].includes('large')) {
    const tracked = await gitFields(['ls-files', '-z', '--', ':(exclude,attr:filter=lfs)', '.'], { cwd });
    for (const path of tracked) if (omissions.get(path) === 'large') omissions.delete(path);
  }
  return omissions;
}

/** A text that changes with the file, so that work on it counts as progress. */
export async function markOf(top: string, path: RawPath, omission: Omission): Promise<string> {
  // Whatever passes through a pipe changes its time.
  if (omission === 'special') return path;
  if (omission !== 'repository') return markOfFile(top, path);
  const cwd = join(top, readable(path));
  const changed = uncommittedIn(cwd).catch(() => []);
  return [await headOf(cwd), ...(await changed).map((file) => markOfFile(cwd, file))].join('\n');
}

function markOfFile(top: string, path: RawPath): string {
  const stat = statOf(top, path);
  return `${path} ${stat?.size} ${stat?.mtimeMs}`;
}

function canRead(top: string, path: RawPath): boolean {
  try {
    accessSync(onDisk(top, path), constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
