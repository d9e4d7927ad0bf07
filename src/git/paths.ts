// Paths as git prints them, and the files that they name.

import { lstatSync, type Stats } from 'node:fs';
import { posix, relative, resolve } from 'node:path';
import { treeOf } from '../base/locate.js';
import type { Loop } from '../loop/loop.js';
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

/** The path of a loop's plan, as git names it. */
export const planFromTop = ({ folder, settings }: Loop): string =>
  relative(treeOf(folder), resolve(folder, settings.plan ?? '')).replaceAll('\\', '/');
