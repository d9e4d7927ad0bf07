// A worker's worktree. It has no branch, so that there is none to leave behind.

import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { removeFile } from '../base/files.js';
import { type Place, type Repository, repositoryOf, treeOf } from '../base/locate.js';
import { MOST_WORKERS } from '../loop/values.js';
import { git, tryGit } from './run.js';
import { gitWorktreeAdd } from './worktree.js';

type WorkerPlace = Required<Place>;

/** Beside the repository, like any worktree of Ralph's. Both paths are from the loop's folder. */
export function workerPaths({ id, folder }: Place, number: number): { top: string; folder: string } {
  const home = treeOf(folder);
  const top = join(dirname(home), `${basename(home)}-ralph-${id}-${number}`);
  return { top: relative(folder, top), folder: relative(folder, join(top, relative(home, folder))) };
}

export const topOf = ({ worker }: WorkerPlace): string => resolve(worker.home, worker.top);

/** Without its `.git` file, git would take a repository further out for the worker's. */
export const hasWorktree = (place: WorkerPlace): boolean => repositoryOf(place.folder)?.top === topOf(place);

/** Replaces what a kill may have left of an earlier one. */
export async function addWorkerTree(place: WorkerPlace, commit: string, hooks?: true): Promise<void> {
  if (existsSync(topOf(place))) await removeWorkerTree(place);
  // Twice forced, git also reuses a path that it still has on its list.
  await gitWorktreeAdd(['--force', '--force', '--detach'], topOf(place), commit, { cwd: place.worker.home, hooks });
  mkdirSync(place.folder, { recursive: true });
}

export async function removeWorkerTree(place: WorkerPlace): Promise<void> {
  // Git refuses to remove one that is damaged or has submodules, but forgets one that is gone.
  rmSync(topOf(place), { recursive: true, force: true, maxRetries: 3 });
  await tryGit(['worktree', 'remove', '--force', '--force', topOf(place)], { cwd: place.worker.home });
}

/** For a loop whose record is gone. */
export async function removeAllWorkerTrees(loop: Place): Promise<void> {
  for (let number = 1; number <= MOST_WORKERS; number++) {
    const place = { ...loop, worker: { number, home: loop.folder, ...workerPaths(loop, number) } };
    if (existsSync(topOf(place))) await removeWorkerTree(place);
  }
}

/** Makes the tracked files those of `commit`. Untracked and ignored ones stay. */
export async function checkOutCommit(place: WorkerPlace, commit: string): Promise<void> {
  await git(['checkout', '--quiet', '--force', '--detach', commit], { cwd: topOf(place) });
  mkdirSync(place.folder, { recursive: true });
}

/** Takes HEAD and the index back to `commit`. The agent may have switched to a branch, which must not move. */
export async function detachAt(place: WorkerPlace, commit: string): Promise<void> {
  await git(['update-ref', '--no-deref', 'HEAD', commit], { cwd: topOf(place) });
  await git(['reset', '--quiet'], { cwd: topOf(place) });
}

/** Git leaves these when it is killed. Nothing else may be working in the worktree. */
export function removeWorkerLocks(place: WorkerPlace): void {
  if (!hasWorktree(place)) return;
  const { gitDir } = repositoryOf(place.folder) as Repository;
  for (const name of ['index.lock', 'HEAD.lock']) removeFile(join(gitDir, name));
}
