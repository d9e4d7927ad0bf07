// What the gates after the push have in common: they judge the pull request only at the commit that Ralph pushed.

import { bullets } from '../base/text.js';
import { beginMerge, contains, currentBranch, fetchBranch, remoteTip, treeOfCommit } from '../git/branch.js';
import { type Delivery, deliveryOf, remember, targetOf } from '../github/delivery-state.js';
import type { Target } from '../github/gh.js';
import { type Pull, readPull } from '../github/pulls.js';
import { protectFiles } from '../guard/protected.js';
import { blocked, fail, type Gate, type GateContext, pass, type Verdict, wait } from '../loop/gate.js';
import { asSpan } from '../store/activity.js';
import { withRetries } from './outages.js';

/** An open pull request whose head is the commit that passed the gates. */
export interface Delivered {
  pull: Pull;
  commit: string;
  pushedAt: number;
  delivery: Delivery;
  target: Target;
}

type Judge = (context: GateContext, delivered: Delivered) => Promise<Verdict>;

export function onDelivered(judge: Judge): Gate['judge'] {
  return (context) => withRetries(context, () => judgeIfDelivered(context, judge));
}

async function judgeIfDelivered(context: GateContext, judge: Judge): Promise<Verdict> {
  const delivery = deliveryOf(context.loop);
  if (!delivery.number || !delivery.pushed) throw new Error('the loop has no pull request');
  const { commit, at } = delivery.pushed;
  const target = targetOf(context.loop);
  const pull = await readPull(target, delivery.number);
  if (pull.head.sha !== commit || pull.state !== 'open') {
    const stop = await closedOrMoved(context, pull, commit);
    if (stop) return stop;
    return pull.merged_at ? merged(pull) : wait('GitHub to show the pushed commit');
  }
  if (!pull.draft && !delivery.was_ready) remember(context, { was_ready: true });
  if (pull.mergeable_state === 'dirty') return catchUp(context, 'conflicts with');
  return judge(context, { pull, commit, pushedAt: at, delivery, target });
}

export const merged = (pull: Pull): Verdict => ({
  ...pass(`GitHub reports ${pull.html_url} as merged`),
  reason: 'merged',
});

/** Stops for the person when someone else has closed the pull request or pushed to its branch. */
export async function closedOrMoved(
  { loop }: GateContext,
  pull: Pull | undefined,
  commit: string,
): Promise<Verdict | undefined> {
  if (pull?.merged_at) {
    if (pull.head.sha === commit) return undefined;
    return blocked(`${pull.html_url} was merged at another commit than the one that passed the gates.`);
  }
  if (pull?.state === 'closed') return blocked(`${pull.html_url} was closed. Reopen it to go on.`);
  const { remote, branch } = deliveryOf(loop);
  const tip = await remoteTip(loop.folder, remote, branch);
  if (!tip || (await contains(loop.folder, commit, tip))) return undefined;
  return blocked(
    `Someone else pushed to ${branch}. To have the gates judge that too, run: git pull ${remote} ${branch}`,
  );
}

/** Ralph begins the merge from the base branch itself, since a sandboxed agent can neither fetch nor merge. */
export async function catchUp(context: GateContext, how: 'conflicts with' | 'is behind'): Promise<Verdict> {
  const { folder } = context.loop;
  const { remote, fork, base, branch } = deliveryOf(context.loop);
  // The person may have switched to other work during the wait. A worker is on no branch.
  if (!context.loop.worker && (await currentBranch(folder)) !== branch) {
    return blocked(`The pull request ${how} ${base}, but ${branch} is not checked out. Switch back to it, and resume.`);
  }
  const baseRemote = fork?.upstream ?? remote;
  const tip = await fetchBranch(folder, baseRemote, base);
  if (await contains(folder, 'HEAD', tip)) return wait(`GitHub to see that the branch is up to date with ${base}`);
  const conflicts = await asSpan(context.loop, 'tool', () => beginMerge(folder, tip));
  await compareWith(context, tip);
  const task =
    conflicts.length > 0
      ? `Resolve the conflicts in these files:\n${bullets(conflicts, 50)}`
      : 'Check that the result still works.';
  return fail(
    `the branch ${how} ${base}`,
    `Not done: the branch ${how} ${base}, so Ralph has begun merging ${baseRemote}/${base} into it. ${task}`,
  );
}

/** What came in from the base branch is not the agent's doing, so the gates now compare with that. */
async function compareWith(context: GateContext, commit: string): Promise<void> {
  const { loop } = context;
  if (loop.work.base) {
    const tree = await treeOfCommit(loop.folder, commit);
    context.remember({ work: { base: { ...loop.work.base, head: commit, tree } } });
  }
  if (loop.settings.protect.length > 0) protectFiles(loop);
}
