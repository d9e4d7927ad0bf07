import { cpSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { sleep } from '../base/clock.js';
import { Refusal } from '../base/errors.js';
import { isWithin } from '../base/files.js';
import { type Place, repositoryOf, treeOf } from '../base/locate.js';
import { contains } from './branch.js';
import { headOf } from './refs.js';
import { type GitCall, GitFailure, git, gitFields, isClean, readable, tryGit } from './run.js';

const MOST_TRIES = 5;

const SUBMODULE = /^160000 \S+ \d\t(.*)$/s;

export const branchOf = (id: string): string => `ralph/${id}`;

export interface Worktree {
  /** The counterpart of the folder that it was made from. */
  folder: string;
  /** For the person. */
  notice: string;
  remove(): Promise<void>;
}

/** It lies beside the repository: inside, test runners would pick up its files, and hosts guard `.claude/`. */
export async function addWorktree(cwd: string, id: string, hooks?: true): Promise<Worktree> {
  const top = repositoryOf(cwd)?.top;
  if (!top || !(await headOf(cwd)))
    throw new Refusal('--worktree needs a git repository with a commit. Make one first.');
  const path = join(dirname(top), basename(top) + suffixOf(id));
  await gitWorktreeAdd(['-B', branchOf(id)], path, 'HEAD', { cwd, hooks });
  const folder = join(path, relative(top, cwd));
  // Git makes no folder that holds nothing committed.
  mkdirSync(folder, { recursive: true });
  return {
    folder,
    notice: `It works on the new branch ${branchOf(id)}${(await isClean(cwd)) ? '' : ', without your uncommitted changes'}.`,
    async remove() {
      await git(['worktree', 'remove', '--force', path], { cwd });
      await git(['branch', '-D', branchOf(id)], { cwd });
    },
  };
}

/** Git reads all of a repository's worktrees as it adds one, and fails on one that another process has half made. */
export async function gitWorktreeAdd(flags: string[], path: string, commit: string, how: GitCall): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      // Whoever cannot enter the repository must not be able to enter its worktree.
      mkdirSync(path, { recursive: true, mode: statSync(treeOf(how.cwd)).mode & 0o777 });
      await git(['worktree', 'add', '--quiet', ...flags, path, commit], how);
      return;
    } catch (error) {
      if (tries === MOST_TRIES || !(error instanceof GitFailure) || !error.stderr.includes('commondir')) throw error;
      await sleep(50 * tries);
    }
  }
}

/** The top of the worktree that was made for this loop, if it works in one. It may be gone. */
export function worktreeOf({ id, folder }: Place): string | undefined {
  if (folder.endsWith(suffixOf(id))) return folder;
  return dirname(folder) === folder ? undefined : worktreeOf({ id, folder: dirname(folder) });
}

/** The working tree that the loop's worktree was made from. */
export const originOf = (place: Place): string | undefined => worktreeOf(place)?.slice(0, -suffixOf(place.id).length);

/** Removes a loop's worktree, and its branch if HEAD has all of that. It can be run again. */
export async function removeWorktree(cwd: string, path: string, id: string): Promise<void> {
  // It goes in one step, since a worktree that a kill had left half deleted would look like work to commit.
  const remains = `${path}.removed`;
  if (existsSync(path)) renameSync(path, remains);
  await tryGit(['worktree', 'remove', '--force', '--force', path], { cwd });
  if (await contains(cwd, 'HEAD', `refs/heads/${branchOf(id)}`)) await git(['branch', '-D', branchOf(id)], { cwd });
  rmSync(remains, { recursive: true, force: true, maxRetries: 3 });
}

const suffixOf = (id: string): string => `-ralph-${id}`;

/** Paths are from `cwd`. `others` are untracked or ignored, and a folder that is so as a whole is named once. */
export async function notCheckedOut(cwd: string): Promise<{ others: string[]; submodules: string[] }> {
  const [others, tracked] = await Promise.all([
    gitFields(['ls-files', '-z', '--others', '--directory'], { cwd }),
    gitFields(['ls-files', '-z', '--stage'], { cwd }),
  ]);
  const submodules = tracked.flatMap((entry) => SUBMODULE.exec(entry)?.[1] ?? []);
  return { others: others.map(readable), submodules: submodules.map(readable) };
}

// Gives a new worktree what git does not check out: the submodules, and hooks that lie in an ignored folder.

/** Both are the tops of working trees. It can be run again. */
export async function furnishWorktree(top: string, origin: string): Promise<void> {
  await bringSubmodules(top, origin);
  await bringHooks(top, origin);
}

/** They are cloned from the person's own checkout, which needs no network and no login. */
async function bringSubmodules(top: string, origin: string): Promise<void> {
  if (!existsSync(join(top, '.gitmodules'))) return;
  const listed = await tryGit(['config', '-z', '--file', '.gitmodules', '--get-regexp', '^submodule\\..*\\.path$'], {
    cwd: top,
  });
  for (const entry of String(listed.stdout).split('\0').filter(Boolean)) {
    const [key = '', path = ''] = entry.split('\n');
    const source = join(origin, path);
    if (!isWithin(origin, source) || !existsSync(join(source, '.git'))) continue;
    const settings = ['-c', 'protocol.file.allow=always', '-c', `${key.replace(/path$/, 'url')}=${source}`];
    // If this fails, the first run of the checks says what is lacking.
    const { code } = await tryGit([...settings, 'submodule', '--quiet', 'update', '--checkout', '--', path], {
      cwd: top,
    });
    if (code === 0) await bringSubmodules(join(top, path), source);
  }
}

/** Husky points git at a folder that its install makes, and git passes over hooks that are not there. */
async function bringHooks(top: string, origin: string): Promise<void> {
  const folder = await git(['config', '--default=', '--path', 'core.hooksPath'], { cwd: origin });
  const [from, to] = [join(origin, folder), join(top, folder)];
  if (!folder || isAbsolute(folder) || !isWithin(top, to) || existsSync(to) || !existsSync(from)) return;
  cpSync(from, to, { recursive: true });
}
