// A loop's private folder holds all that the engine relies on. It lies in the git folder that the worktrees share, which
// no clone brings, `git clean` leaves alone, and a sandboxed agent cannot write. A loop that began with no repository
// has only its records for that.

import { chmodSync, existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { homeOf, type Place, type Repository, recordsOf, repositoriesAround, repositoryOf } from './locate.js';

export interface PrivateFolder {
  dir: string;
  repository?: Repository;
}

/** New loops go into the first. Format version 1 used a worktree's own git folder. */
export function privateRootsOf(repository: Repository | undefined): string[] {
  const gitFolders = repository ? new Set([repository.commonDir, repository.gitDir]) : [];
  return [...gitFolders].map((folder) => join(folder, 'ralph', 'loops'));
}

export function createPrivateFolder({ id, folder }: Place): void {
  const [root] = privateRootsOf(repositoryOf(folder));
  if (root) makePrivate(join(root, id));
}

/** Checkpoints and logs hold the content of files that only their owner may be able to read. */
export function makePrivate(folder: string): void {
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o700);
}

export function privateFolderOf(place: Place): PrivateFolder {
  for (const repository of repositoriesAround(homeOf(place).folder)) {
    const dir = privateRootsOf(repository)
      .map((root) => join(root, place.id))
      .find(existsSync);
    if (dir) return { dir, repository };
  }
  return { dir: recordsOf(place) };
}

/** For what each worker of a parallel loop has its own of. Any other loop keeps that in its private folder. */
export function workerFolderOf(place: Place): string {
  const { dir } = privateFolderOf(place);
  return place.worker ? join(dir, 'workers', String(place.worker.number)) : dir;
}

/** Holds copies of the small files that git ignored at the start. */
export const ignoredCopiesOf = (place: Place): string => join(privateFolderOf(place).dir, 'ignored');

/** For what no project may hold. */
export const stateFolder = (): string =>
  join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'ralph');

/** For what the agent must never see: hidden checks, and the URL of a webhook. */
export const hiddenFolderOf = ({ id }: Place): string => join(stateFolder(), 'hidden', id);
