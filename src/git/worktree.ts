import { mkdirSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { Refusal } from '../base/errors.js';
import { repositoryOf } from '../base/locate.js';
import { git, headOf, isClean } from './run.js';

export const branchOf = (id: string): string => `ralph/${id}`;

export interface Worktree {
  /** The counterpart of the folder that it was made from. */
  folder: string;
  /** For the person. */
  notice: string;
  remove(): Promise<void>;
}

/** It lies beside the repository: inside, test runners would pick up its files, and hosts guard `.claude/`. */
export async function addWorktree(cwd: string, id: string): Promise<Worktree> {
  const top = repositoryOf(cwd)?.top;
  if (!top || !(await headOf(cwd)))
    throw new Refusal('--worktree needs a git repository with a commit. Make one first.');
  const path = join(dirname(top), `${basename(top)}-ralph-${id}`);
  await git(['worktree', 'add', '--quiet', '-b', branchOf(id), path, 'HEAD'], { cwd });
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
