// Commits some files on the current branch from an index of its own, with the repository's hooks. The person's index
// is left as it is.

import { join } from 'node:path';
import { removeFile } from '../base/files.js';
import { namesIn, type Place, type Repository } from '../base/locate.js';
import type { Invocation } from '../base/program.js';
import { isUnfinished, unfinishedMessage } from './branch.js';
import { addFiles, type Entry, setEntries } from './index-file.js';
import { headOf } from './refs.js';
import { type GitCall, git, type RawPath, tryGit } from './run.js';
import { shadowOf } from './shadow.js';

/** How to run a command that runs the project's hooks. */
export type Running = Pick<GitCall, 'env' | 'hooks' | 'signal' | 'onSpawn'> & { amends?: boolean };

export interface Files {
  /** These go in as they are on disk, and the `merged` ones as they are given. */
  whole: RawPath[];
  merged: Entry[];
}

/**
 * A `git commit` outlives a driver that is killed during a hook, and would commit no files at all if its index were gone
 * by then. So these are no scratch files, and are removed only once the branch has moved on.
 */
const INDEX = 'ralph-commit-index';

/** Returns what git or a hook said against the commit. */
export async function commitFiles(
  place: Place,
  files: Files,
  message: string,
  how: Running = {},
): Promise<string | undefined> {
  const { cwd, repository } = shadowOf(place);
  if (files.whole.length + files.merged.length === 0) return undefined;
  // Git would record the commit as the whole merge, though it holds only these files.
  if (repository && isUnfinished(repository)) return unfinishedMessage(repository);

  // A hook inside the sandbox must be able to write it.
  const { gitDir } = repository as Repository;
  const index = join(gitDir, `${INDEX}.${process.pid}`);
  const staging = { ...how, cwd, env: { ...how.env, GIT_INDEX_FILE: index } };
  const head = await headOf(cwd);
  let refusal = await commitFrom(staging, head, files, message);
  const newHead = await headOf(cwd);
  // The commit of a killed driver may have got there first.
  if (refusal && newHead !== head && !how.signal?.aborted) refusal = await commitFrom(staging, newHead, files, message);
  if (refusal) return refusal;

  if (newHead !== head) {
    for (const name of namesIn(gitDir)) if (name.startsWith(INDEX)) removeFile(join(gitDir, name));
  }
  return undefined;
}

async function commitFrom(
  how: Invocation & { env: { GIT_INDEX_FILE: string } },
  head: string | null,
  files: Files,
  message: string,
) {
  const staging = { cwd: how.cwd, env: how.env };
  try {
    await git(['read-tree', head ?? '--empty'], staging);
    await addFiles(files.whole, staging);
    await setEntries(files.merged, staging);
    if ((await tryGit(['diff', '--cached', '--quiet'], staging)).code === 0) return undefined;
    return await gitCommit(message, how);
  } finally {
    removeFile(how.env.GIT_INDEX_FILE);
  }
}

/** Commits the index, with the repository's hooks. Returns what was said against that. */
export async function gitCommit(message: string, how: Invocation & Running): Promise<string | undefined> {
  const commit = ['commit', '--quiet', '--cleanup=whitespace', '--file=-', ...(how.amends ? ['--amend'] : [])];
  const { code, stdout, stderr } = await tryGit(commit, { ...how, input: message });
  return code === 0 ? undefined : `${stdout}\n${stderr}`;
}
