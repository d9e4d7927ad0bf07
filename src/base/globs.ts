import { createHash } from 'node:crypto';
import { closeSync, existsSync, lstatSync, openSync, readlinkSync, readSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';

/** Caches, dependencies and Ralph's own files change by themselves. */
const NEVER = ['**/.git/**', '**/node_modules/**', '**/__pycache__/**', '**/.DS_Store'];
const OWN = /(^|\/)\.claude\/ralph(\/|-loop)/;

/** The files that a glob or a folder's name stands for, ignored by git or not, relative to `folder`. */
export function matchFiles(folder: string, glob: string): string[] {
  const slashed = (isAbsolute(glob) ? relative(folder, glob) : glob).replaceAll('\\', '/');
  // The part that exists is a name and no pattern, as `app/(shop)` or `app/[id]`.
  const parts = slashed.split('/');
  const split = parts.findLastIndex((_, at) => existsSync(resolve(folder, parts.slice(0, at + 1).join('/')))) + 1;
  const known = resolve(folder, parts.slice(0, split).join('/'));
  const pattern = parts.slice(split).join('/') || '**';
  const itself = split === parts.length ? [''] : [];
  const found = statSync(known).isDirectory() ? globSync(pattern, { cwd: known, dot: true, ignore: NEVER }) : itself;
  return found
    .map((file) => relative(folder, resolve(known, file)).replaceAll('\\', '/'))
    .filter((file) => !OWN.test(file))
    .sort();
}

export function sizeOf(folder: string, file: string): number | undefined {
  try {
    return statSync(resolve(folder, file)).size;
  } catch {
    return undefined;
  }
}

/** A hash of a file's content, or undefined if it is gone. */
export function hashFile(folder: string, file: string): string | undefined {
  const path = resolve(folder, file);
  if (sizeOf(folder, file) === undefined || !statSync(path).isFile()) return undefined;
  const hash = createHash('sha256').update(lstatSync(path).isSymbolicLink() ? readlinkSync(path) : '');
  const [descriptor, buffer] = [openSync(path, 'r'), Buffer.allocUnsafe(2 ** 16)];
  try {
    for (let read = readSync(descriptor, buffer); read > 0; read = readSync(descriptor, buffer)) {
      hash.update(buffer.subarray(0, read));
    }
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}

const DEEPEST = 9;

/** The absolute paths of what build tools have written in any package or module of the project. */
export async function findBuildFiles(folder: string, patterns: string[]): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const inAnyModule = patterns.map((pattern) => `**/${pattern}`);
  const ignore = ['**/node_modules', '**/src/{main,test}'];
  const found = await glob(inAnyModule, { cwd: folder, absolute: true, deep: DEEPEST, ignore });
  return found.sort();
}
