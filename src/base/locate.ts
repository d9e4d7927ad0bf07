// Where loops live. The Stop hook loads this after every reply in every project, so it imports nothing of ours.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Where a loop is. */
export interface Place {
  id: string;
  /** Where the loop started. It is not stored, so a project can be moved. */
  folder: string;
  /** Set for one worker of a parallel loop. `folder` is then in its worktree, and `home` is the loop's. */
  worker?: { number: number; top: string; home: string };
}

export interface Repository {
  /** The top of this working tree. */
  top: string;
  gitDir: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
}

export const recordsRoot = (folder: string): string => join(folder, '.claude', 'ralph');

/** Where the loop as a whole is. */
export const homeOf = ({ id, folder, worker }: Place): Place => ({ id, folder: worker?.home ?? folder });

export const recordsOf = (place: Place, ...names: string[]): string =>
  join(recordsRoot(homeOf(place).folder), place.id, ...names);

export const liveFile = (place: Place): string =>
  join(homeOf(place).folder, '.claude', `ralph-loop-${place.id}.local.md`);

export const registryOf = ({ commonDir }: Repository): string => join(commonDir, 'ralph');

export const stateFilesIn = (folder: string): string[] =>
  namesIn(join(folder, '.claude')).filter((name) => /^ralph-loop.*\.local\.md$/.test(name));

export function repositoryOf(folder: string): Repository | undefined {
  for (const top of ancestors(folder)) {
    const dotGit = join(top, '.git');
    const stat = statSync(dotGit, { throwIfNoEntry: false });
    if (!stat) continue;
    const gitDir = stat.isFile() ? resolve(top, textOf(dotGit).replace('gitdir:', '').trim()) : dotGit;
    if (!existsSync(join(gitDir, 'HEAD'))) continue;
    return { top, gitDir, commonDir: resolve(gitDir, textOf(join(gitDir, 'commondir')).trim()) };
  }
  return undefined;
}

/** Nearest first. What a loop keeps in a git folder is further out once its agent has run `git init`. */
export function repositoriesAround(folder: string): Repository[] {
  const nearest = repositoryOf(folder);
  if (!nearest) return [];
  return [nearest, ...(dirname(nearest.top) === nearest.top ? [] : repositoriesAround(dirname(nearest.top)))];
}

export const treeOf = (folder: string): string => repositoryOf(folder)?.top ?? folder;

/** Every folder whose loops can be seen from here: those above, and those that the repository has on its list. */
export function foldersSeenFrom(folder: string): string[] {
  const repository = repositoryOf(folder);
  if (!repository) return ancestors(folder);
  const above = ancestors(folder).filter((each) => each.length >= repository.top.length);
  const listed = textOf(join(registryOf(repository), 'folders'))
    .split('\n')
    .filter(Boolean);
  return [...new Set([...above, ...listed.map((each) => resolve(repository.commonDir, each))])];
}

/**
 * A session file says which loop a conversation drives, and so lets the hook speak up when the state file is gone or
 * unreadable. It lies in the git folder if there is one, where `git clean` does not reach.
 */
export function sessionFiles(folder: string, session: string): string[] {
  const homes = [...repositoriesAround(folder).map(registryOf), recordsRoot(folder)];
  return homes.map((home) => join(home, `session-${encodeURIComponent(session)}`));
}

/** The quick test of whether a session can have anything to do with a loop. */
export const mayDriveLoop = (folder: string, session: string): boolean =>
  hasSessionFile(folder, session) ||
  stateFilesIn(folder)
    .map((name) => textOf(join(folder, '.claude', name)))
    .some((text) => text.includes(session) && !text.includes('\nactive: false'));

export const hasSessionFile = (folder: string, session: string): boolean =>
  sessionFiles(folder, session).some((file) => existsSync(file));

export const namesIn = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];

/** A file's text, or nothing if there is no such file. */
export function textOf(file: string): string {
  try {
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw error;
  }
}

export const ancestors = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
