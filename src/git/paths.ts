// Paths as git prints them, and the files that they name.
import { lstatSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import type { RawPath } from './run.js';

export const onDisk = (top: string, path: RawPath): Buffer =>
  Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, 'latin1')]);

export function statOf(top: string, path: RawPath): Stats | undefined {
  try {
    return lstatSync(onDisk(top, path));
  } catch {
    return undefined;
  }
}

/** Outermost first. */
export const parentsOf = (path: RawPath): RawPath[] =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** The file or link that stands where one of a path's folders should be. */
export const obstacleAbove = (top: string, path: RawPath): RawPath | undefined =>
  parentsOf(path).find((parent) => statOf(top, parent)?.isDirectory() === false);

/** A test for being one of these paths, or below one. A folder may end in a slash. */
export function within(paths: RawPath[]): (path: RawPath) => boolean {
  const roots = new Set(paths.map((path) => path.replace(/\/$/, '')));
  return (path) => roots.has(path) || parentsOf(path).some((parent) => roots.has(parent));
}

export const isIgnoreFile = (path: RawPath): boolean => posix.basename(path) === '.gitignore';
