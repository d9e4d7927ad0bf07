// Changes a git index: the person's, or a scratch one in which a tree is put together.

import { copyFileSync, existsSync, renameSync, statSync, utimesSync } from 'node:fs';
import { removeFile } from '../base/files.js';
import type { Invocation } from '../base/program.js';
import { indexManifestOf } from './manifest.js';
import { git, pathInput, type RawPath } from './run.js';
import { type Shadow, scratchFileOf } from './shadow.js';

/** A file in a tree. Git gives one that is absent the mode 000000. */
export interface Entry {
  path: RawPath;
  mode: string;
  blob: string;
}

export const SUBMODULE = '160000';

/** `work` gets `how` with an empty index, which is removed afterwards. */
export async function withScratchIndex<T>(
  shadow: Shadow,
  how: Invocation,
  work: (index: Invocation, file: string) => Promise<T>,
): Promise<T> {
  const file = scratchFileOf(shadow);
  // Process ids are reused.
  removeFile(file);
  try {
    return await work({ cwd: how.cwd, env: { ...how.env, GIT_INDEX_FILE: file } }, file);
  } finally {
    removeFile(file);
  }
}

export function setEntries(entries: Entry[], index: Invocation): Promise<void> {
  const lines = entries.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}`);
  return updateIndex(['--index-info'], lines, index);
}

/** Takes these files in as they are on disk, and drops those that are gone. */
export const addFiles = (paths: RawPath[], index: Invocation): Promise<void> =>
  updateIndex(['--add', '--remove', '--replace', '--stdin'], paths, index);

export const dropFiles = (paths: RawPath[], index: Invocation): Promise<void> =>
  updateIndex(['--force-remove', '--stdin'], paths, index);

async function updateIndex(flags: string[], lines: string[], index: Invocation): Promise<void> {
  if (lines.length > 0) await git(['update-index', '-z', ...flags], { ...index, input: pathInput(lines) });
}

/** For someone who does not drive the loop. */
export const withIndexCopy = <T>(shadow: Shadow, work: (copy: Shadow) => Promise<T>): Promise<T> =>
  withSideIndex(shadow, (copy) => {
    const stat = statSync(shadow.env.GIT_INDEX_FILE, { throwIfNoEntry: false });
    if (stat && existsSync(indexManifestOf(shadow))) {
      copyFileSync(shadow.env.GIT_INDEX_FILE, copy.env.GIT_INDEX_FILE);
      copyFileSync(indexManifestOf(shadow), indexManifestOf(copy));
      // Git rereads files that are as new as the index, so the copy must not look newer.
      utimesSync(copy.env.GIT_INDEX_FILE, stat.atime, stat.mtime);
    }
    return work(copy);
  });

/** `work` fills an empty index, which then takes the place of the old one. Nobody ever finds it half filled. */
export const withNewIndex = <T>(shadow: Shadow, work: (empty: Shadow) => Promise<T>): Promise<T> =>
  withSideIndex(shadow, async (side) => {
    const result = await work(side);
    renameSync(side.env.GIT_INDEX_FILE, shadow.env.GIT_INDEX_FILE);
    renameSync(indexManifestOf(side), indexManifestOf(shadow));
    return result;
  });

async function withSideIndex<T>(shadow: Shadow, work: (side: Shadow) => Promise<T>): Promise<T> {
  const side = { ...shadow, env: { ...shadow.env, GIT_INDEX_FILE: scratchFileOf(shadow) } };
  const clear = () => [side.env.GIT_INDEX_FILE, indexManifestOf(side)].forEach(removeFile);
  // Process ids are reused.
  clear();
  try {
    return await work(side);
  } finally {
    clear();
  }
}
