// What the gates from the pull request to the merge have in common.

import { bullets } from '../../base/text.js';
import { beginMerge, contains, fetchBranch, remoteTip, treeOfCommit } from '../../git/branch.js';
import type { Target } from '../../github/gh.js';
import { type Pull, readPull } from '../../github/pulls.js';
import { blocked, type GateContext, type GateResult, pass, retry, wait } from '../gate.js';
import { prepare as protectAnew } from '../protect.js';
import type { Delivery } from './state.js';
import { deliveryState } from './state.js';

/** An open pull request whose head is the commit that passed the gates. */
export interface Delivered {
  pull: Pull;
  commit: string;
  pushedAt: number;
  delivery: Delivery;
  target: Target;
}

export function deliveryOf({ loop }: GateContext): { delivery: Delivery; target: Target } {
  const delivery = deliveryState.of(loop);
  if (!delivery) throw new Error('the loop has no branch to deliver on. Resume it with --deliver pr');
  return { delivery, target: { folder: loop.folder, repository: delivery.repository } };
}

export const note = (context: GateContext, changes: Partial<Delivery>): void =>
  context.remember(deliveryState.set(context.loop, changes));

/** Wraps a gate so that it only ever sees the pull request at the commit that Ralph pushed. */
export const onDelivered =
  (judge: (context: GateContext, delivered: Delivered) => Promise<GateResult>) =>
  async (context: GateContext): Promise<GateResult> => {
    const { delivery, target } = deliveryOf(context);
    if (!delivery.number || !delivery.pushed) throw new Error('the loop has no pull request');
    const { commit, at } = delivery.pushed;
    const pull = await readPull(target, delivery.number);
    if (pull.head.sha !== commit || pull.state !== 'open') {
      const stop = await closedOrMoved(context, pull, commit);
      return stop ?? (pull.merged_at ? merged(pull) : wait('GitHub to show the pushed commit'));
    }
    if (pull.mergeable_state === 'dirty') return catchUp(context, 'conflicts with');
    return judge(context, { pull, commit, pushedAt: at, delivery, target });
  };

export const merged = (pull: Pull): GateResult => ({
  ...pass(`GitHub reports ${pull.html_url} as merged`),
  reason: 'merged',
});

/** Stops for the person when someone else has closed the pull request or pushed to its branch. */
export async function closedOrMoved(
  context: GateContext,
  pull: Pull | undefined,
  commit: string,
): Promise<GateResult | undefined> {
  const { folder } = context.loop;
  const { remote, branch } = deliveryOf(context).delivery;
  if (pull?.merged_at) {
    return pull.head.sha === commit
      ? undefined
      : blocked(`${pull.html_url} was merged at another commit than the one that passed the gates.`);
  }
  if (pull?.state === 'closed') return blocked(`${pull.html_url} was closed. Reopen it to go on.`);
  const tip = await remoteTip(folder, remote, branch);
  if (!tip || (await contains(folder, commit, tip))) return undefined;
  return blocked(
    `Someone else pushed to ${branch}. To have the gates judge that too, run: git pull ${remote} ${branch}`,
  );
}

/** Ralph begins the merge itself, since a sandboxed agent can neither fetch nor merge. */
export async function catchUp(context: GateContext, how: string): Promise<GateResult> {
  const { loop } = context;
  const { remote, base } = deliveryOf(context).delivery;
  const upstream = await fetchBranch(loop.folder, remote, base);
  if (await contains(loop.folder, 'HEAD', upstream))
    return wait(`GitHub to see that the branch is up to date with ${base}`);
  const conflicts = await beginMerge(loop.folder, upstream);
  // What came in from the base branch is not the agent's doing, so the gates now compare with that.
  if (loop.work.base)
    context.remember({
      work: { base: { ...loop.work.base, head: upstream, tree: await treeOfCommit(loop.folder, upstream) } },
    });
  if (loop.settings.protect.length > 0) await protectAnew(loop, { origin: loop.folder });
  const task =
    conflicts.length > 0
      ? `Resolve the conflicts in these files:\n${bullets(conflicts, 50)}`
      : 'Check that the result still works.';
  return retry(
    `the branch ${how} ${base}`,
    `Not done: the branch ${how} ${base}, so Ralph has begun merging ${remote}/${base} into it. ${task}`,
  );
}
