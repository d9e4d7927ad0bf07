// Writes a loop's issues as a plan, so that all the rest works as for any plan.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { removeFile, writeAtomically } from '../../base/files.js';
import type { Place } from '../../base/locate.js';
import { firstFew } from '../../base/text.js';
import { hideIssuePlans } from '../../git/ignore.js';
import { branchOf } from '../../git/worktree.js';
import { findDestination, githubRemotes } from '../../github/destination.js';
import { GitHubError, retrying } from '../../github/error.js';
import { delivers } from '../../loop/claims.js';
import type { Changes, Loop } from '../../loop/loop.js';
import { parseJson } from '../../plans/json.js';
import { type Backlog, type IssueTask, readBacklog } from './backlog.js';

export interface WithIssues {
  changes: Changes;
  notices: string[];
}

export const issuesPlanOf = (id: string): string => `.ralph/issues/${id}.json`;

/** For a start, and again for each resume, which takes in new issues and drops those that were closed. */
export async function takeIssues(loop: Loop): Promise<WithIssues> {
  const label = loop.settings.issues as string;
  const repository = loop.issues?.repository ?? (await repositoryOfIssues(loop));
  const target = { folder: loop.folder, repository };
  const backlog = await retrying(() => readBacklog(target, label, branchOf(loop.id))).catch((error) => {
    throw error instanceof GitHubError
      ? new Refusal(`The issues of ${repository} cannot be read: ${error.message}`)
      : error;
  });

  const notices = backlog.passedOver.length > 0 ? [`Passed over: ${firstFew(backlog.passedOver, 20).join('; ')}.`] : [];
  const tasks = withProgress(loop, backlog);
  const dropped = (loop.issues?.numbers ?? []).filter((number) => !tasks.some(({ id }) => id === number));
  if (dropped.length > 0) notices.push(`No longer among the issues: #${firstFew(dropped, 20).join(', #')}.`);
  if (tasks.length === 0)
    throw new Refusal([`${repository} has no open issue with the label ${label} to take.`, ...notices].join(' '));

  hideIssuePlans(loop.folder);
  writeAtomically(join(loop.folder, issuesPlanOf(loop.id)), `${JSON.stringify({ tasks }, null, 2)}\n`);
  return { changes: { issues: { repository, numbers: tasks.map(({ id }) => id) } }, notices };
}

/** With a fork, the issues are where the pull request will be. */
async function repositoryOfIssues({ id, folder, settings }: Loop): Promise<string> {
  const remote = delivers(settings)
    ? (await findDestination(folder, branchOf(id))).base
    : (await githubRemotes(folder))[0];
  return remote.repository.name;
}

/** Marks stay, and so does a task that is done, whose work is in the files even if its issue has been closed. */
function withProgress(loop: Loop, { tasks }: Backlog): IssueTask[] {
  const file = join(loop.folder, issuesPlanOf(loop.id));
  const earlier: IssueTask[] = existsSync(file)
    ? (parseJson(readFileSync(file, 'utf8')) as { tasks: IssueTask[] }).tasks
    : [];
  const marked = earlier.filter(({ id, passes }) => passes && loop.issues?.numbers.includes(id));
  const ids = new Set(marked.map(({ id }) => id));
  const kept = marked.map((task) => ({ ...task, dependsOn: task.dependsOn.filter((id) => ids.has(id)) }));
  return [...kept, ...tasks.filter(({ id }) => !ids.has(id))].sort((a, b) => Number(a.id) - Number(b.id));
}

export const removeIssuesPlan = ({ id, folder }: Place): void => removeFile(join(folder, issuesPlanOf(id)));
