// Checks before any work that a pull request can be made, and starts the loop's branch.

import { stopAtFailure } from '../base/attempt.js';
import { Refusal } from '../base/errors.js';
import { contains, currentBranch, fetchBranch, remoteTip, switchToNew } from '../git/branch.js';
import { ensureIdentity } from '../git/commit.js';
import { branchOf } from '../git/worktree.js';
import { type Delivery, deliveryState } from '../github/delivery-state.js';
import { type Destination, findDestination } from '../github/destination.js';
import { retryingBriefly } from '../github/error.js';
import type { Remote } from '../github/remotes.js';
import { mayPush } from '../github/repository.js';
import type { Preparation, Setup } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';

export async function prepare(loop: Loop, { origin, dryRun, attempt = stopAtFailure }: Setup): Promise<Preparation> {
  if (deliveryState.of(loop)) return {};
  const { folder } = loop;
  const start = loop.work.base;
  if (!start?.head)
    throw new Refusal('A pull request needs a git repository with a commit and a GitHub remote. Set one up first.');
  const branch = branchOf(loop.id);
  const destination = await attempt(() => findDestination(folder, branch));
  await attempt(() => ensureClean(start.clean));
  await attempt(() => ensureIdentity(folder));
  if (!destination) return {};
  const { base: upstream, head } = destination;
  const base = await baseBranch(folder, upstream, await currentBranch(origin));
  const tip = await retryingBriefly(() => fetchBranch(folder, upstream.name, base));
  if (!(await contains(folder, tip, start.head))) {
    throw new Refusal(
      `There are commits here that ${upstream.name}/${base} lacks, and a pull request would publish them. ${remedy(destination, base)}`,
    );
  }
  if (!dryRun) await switchToNew(folder, branch);
  const delivery: Delivery = { remote: head.name, repository: upstream.repository.name, base, branch };
  if (head !== upstream) delivery.fork = { repository: head.repository.name, upstream: upstream.name };
  const notice = `Working on the new branch ${branch}, for a pull request into ${base} of ${delivery.repository}.`;
  // The last good files are on the new branch now.
  return {
    good: loop.work.good,
    changes: deliveryState.set(loop, delivery),
    notices: [notice, ...forkNotices(loop, destination)],
  };
}

function ensureClean(isClean: boolean | undefined): void {
  if (isClean) return;
  throw new Refusal(
    'There were uncommitted changes at the start, and a pull request would publish them. Commit or stash them, then start again.',
  );
}

async function baseBranch(folder: string, remote: Remote, current: string): Promise<string> {
  if (current && (await retryingBriefly(() => remoteTip(folder, remote.name, current)))) return current;
  return remote.repository.default_branch;
}

function remedy({ base, head }: Destination, branch: string): string {
  if (base === head) return `Push them first, or start from ${branch}.`;
  return `Start from ${base.name}/${branch}, or keep the pull request in your fork: gh repo set-default ${head.repository.name}`;
}

function forkNotices({ settings }: Loop, { base, head }: Destination): string[] {
  const { name, parent } = head.repository;
  if (base === head) {
    if (!parent) return [];
    return [
      `It is a fork. For pull requests into its parent, add that as a remote and run: gh repo set-default ${parent}`,
    ];
  }
  const notices = [`The branch is pushed to your fork, ${name}.`];
  if (settings.merge !== 'never' && !mayPush(base.repository))
    notices.push('You cannot merge there, so Ralph will wait for a maintainer to.');
  return notices;
}
