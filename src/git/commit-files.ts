// Commits some files on the current branch from an index of its own, with the repository's hooks.

import { join } from 'node:path';
import { removeFile } from '../base/files.js';
import { namesIn, type Place } from '../base/locate.js';
import { isUnfinished, unfinishedMessage } from './branch.js';
import { addFiles, dropFiles, type Entry, setEntries } from './index-file.js';
import { headOf } from './refs.js';
import { git, gitFields, type RawPath, tryGit } from './run.js';
import { shadowOf } from './shadow.js';

export interface Files {
  /** These go in as they are on disk, and the `merged` ones as they are given. */
  whole: RawPath[];
  merged: Entry[];
  /** What the person's index should then hold for a file, where that is more than the commit does. */
  staged?: Entry[];
}

/**
 * A `git commit` outlives a driver that is killed during a hook, and would commit no files at all if its index were gone
 * by then. So these are no scratch files, and are removed only once the branch has moved on.
 */
const INDEX = 'commit-index';

/** Returns what git or a hook said against the commit. */
export async function commitFiles(place: Place, files: Files, message: string): Promise<string | undefined> {
  const { cwd, env, repository } = shadowOf(place);
  const { whole, merged, staged = [] } = files;
  const paths = [...whole, ...merged.map(({ path }) => path)];
  if (paths.length === 0) return undefined;
  // Git would record the commit as the whole merge, though it holds only these files.
  if (repository && isUnfinished(repository)) return unfinishedMessage(repository);

  const index = join(env.GIT_DIR, `${INDEX}.${process.pid}`);
  const head = await headOf(cwd);
  let refusal = await commitFrom(index, cwd, head, files, message);
  const newHead = await headOf(cwd);
  // The commit of a killed driver may have got there first.
  if (refusal && newHead !== head) refusal = await commitFrom(index, cwd, newHead, files, message);
  if (refusal) return refusal;

  if (newHead !== head) {
    for (const name of namesIn(env.GIT_DIR)) if (name.startsWith(INDEX)) removeFile(join(env.GIT_DIR, name));
  }
  await unstage(cwd, paths, staged);
  return undefined;
}

async function commitFrom(index: string, cwd: string, head: string | null, files: Files, message: string) {
  const staging = { cwd, env: { GIT_INDEX_FILE: index } };
  try {
    await git(['read-tree', head ?? '--empty'], staging);
    await addFiles(files.whole, staging);
    await setEntries(files.merged, staging);
    if ((await tryGit(['diff', '--cached', '--quiet'], staging)).code === 0) return undefined;
    const commit = ['commit', '--quiet', '--cleanup=whitespace', '--file=-'];
    const { code, stdout, stderr } = await tryGit(commit, { ...staging, input: message });
    return code === 0 ? undefined : `${stdout}\n${stderr}`;
  } finally {
    removeFile(index);
  }
}

/** Makes the person's index agree with HEAD for these paths, except for the entries in `kept`. */
export async function unstage(cwd: string, paths: RawPath[], kept: Entry[] = []): Promise<void> {
  if (paths.length === 0) return;
  const entries = await committedEntries(cwd, await headOf(cwd));
  for (const entry of kept) entries.set(entry.path, entry);
  const absent = paths.filter((path) => !entries.has(path));
  await dropFiles(absent, { cwd });
  const present = paths.flatMap((path) => entries.get(path) ?? []);
  await setEntries(present, { cwd });
}

export async function committedEntries(cwd: string, commit: string | null): Promise<Map<RawPath, Entry>> {
  if (!commit) return new Map();
  return byPath(await gitFields(['ls-tree', '-r', '-z', '--full-tree', commit], { cwd }));
}

export const stagedEntries = async (cwd: string): Promise<Map<RawPath, Entry>> =>
  byPath(await gitFields(['ls-files', '-z', '--stage'], { cwd }));

function byPath(lines: string[]): Map<RawPath, Entry> {
  return new Map(
    lines.map((line) => {
      const [, mode = '', blob = '', path = ''] = /^(\d+) (?:\w+ )??([\da-f]{40,})(?: \d)?\t(.*)$/s.exec(line) ?? [];
      return [path, { path, mode, blob }];
    }),
  );
}
