// The work is committed, pushed to the loop's own branch, and in one pull request.

import { stopAtFailure } from '../base/attempt.js';
import { Refusal } from '../base/errors.js';
import { contains, currentBranch, fetchBranch, push, remoteTip, switchToNew } from '../git/branch.js';
import { ensureIdentity } from '../git/commit.js';
import { headOf } from '../git/refs.js';
import { branchOf } from '../git/worktree.js';
import { type Delivery, deliveryOf, deliveryState, remember, targetOf } from '../github/delivery-state.js';
import { type Destination, findDestination, type Remote } from '../github/destination.js';
import { retryingBriefly } from '../github/error.js';
import { createPull, describePull, findPull, type Head, type Pull } from '../github/pulls.js';
import { mayPush, readRepository } from '../github/repository.js';
import { fail, type Gate, type GateContext, type Preparation, pass, type Setup, type Verdict } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import { runningHooks } from '../steps/commit.js';
import { ensureCommitted } from './commit.js';
import { closedOrMoved } from './delivered.js';
import { pullBody, pullTitle } from './description.js';
import { withRetries } from './outages.js';

export const gate: Gate = { when: ['claim'], options: ['deliver'], slow: true, prepare, rules, judge };

function rules(loop: Loop): string[] {
  const delivery = deliveryState.of(loop);
  if (!delivery) return [];
  return [`Stay on the branch ${delivery.branch}. Ralph pushes it and handles the pull request; do neither.`];
}

async function judge(context: GateContext): Promise<Verdict> {
  const uncommitted = await ensureCommitted(context);
  if (uncommitted) return uncommitted;

  const { folder, work } = context.loop;
  const { pushed } = deliveryOf(context.loop);
  const commit = (await headOf(folder)) as string;
  if (!pushed && commit === work.base?.head)
    return fail('nothing to deliver', 'Not done: nothing has changed, so there is nothing to put in a pull request.');
  if (pushed && !(await contains(folder, commit, pushed.commit))) {
    return fail(
      'pushed history was rewritten',
      `Not done: you rewrote pushed commits, and Ralph never force-pushes. Run git reset --soft ${pushed.commit} and commit anew.`,
    );
  }
  return withRetries(context, () => deliver(context, commit));
}

async function deliver(context: GateContext, commit: string): Promise<Verdict> {
  await followRenames(context);
  const found = await findPull(targetOf(context.loop), pullHead(context.loop));
  const stop = await closedOrMoved(context, found, commit);
  if (stop) return stop;
  const pull = found?.merged_at ? found : await publish(context, commit, found);

  const earlier = deliveryOf(context.loop).pushed;
  const pushed = earlier?.commit === commit ? earlier : { commit, at: Date.now() };
  remember(context, { number: pull.number, url: pull.html_url, pushed, asked_to_commit: false });
  if (!pull.draft) remember(context, { was_ready: true });
  return pass(`${pull.html_url} at ${commit.slice(0, 7)}`);
}

async function publish(context: GateContext, commit: string, pull: Pull | undefined): Promise<Pull> {
  const { loop } = context;
  const { remote, branch, base } = deliveryOf(loop);
  context.ensureWanted();
  await runningHooks(context, (how) => push({ cwd: loop.folder, ...how }, remote, commit, branch));
  const body = pullBody(context, commit, pull?.body);
  if (!pull) {
    const draft = loop.settings.deliver === 'draft-pr';
    return createPull(targetOf(loop), pullHead(loop), { title: pullTitle(context), body, base, draft });
  }
  if (body !== pull.body) await describePull(targetOf(loop), pull.number, body);
  return pull;
}

async function followRenames(context: GateContext): Promise<void> {
  const { folder } = context.loop;
  const { repository, fork } = deliveryOf(context.loop);
  const nameNow = async (repository: string) => (await readRepository({ folder, repository })).name;
  remember(context, {
    repository: await nameNow(repository),
    fork: fork && { ...fork, repository: await nameNow(fork.repository) },
  });
}

function pullHead(loop: Loop): Head {
  const { branch, fork } = deliveryOf(loop);
  return { branch, fork: fork?.repository };
}

/** Checks before any work that a pull request can be made, and starts the loop's branch. */
async function prepare(loop: Loop, { origin, dryRun, attempt = stopAtFailure }: Setup): Promise<Preparation> {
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
