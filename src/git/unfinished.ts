// A merge, rebase or the like that git has stopped in the middle of.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import type { Repository } from '../base/locate.js';
import { git } from './run.js';

const MARKS = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];

export const isUnfinished = ({ gitDir }: Repository): boolean => MARKS.some((name) => existsSync(join(gitDir, name)));

export const unfinishedMessage = ({ top }: Repository): string =>
  `Git is in the middle of a merge or rebase in ${top}. Finish or abort that first: see git status.`;

export async function ensureAtRest(repository: Repository): Promise<void> {
  if (isUnfinished(repository) || (await git(['ls-files', '--unmerged'], { cwd: repository.top })))
    throw new Refusal(unfinishedMessage(repository));
}
