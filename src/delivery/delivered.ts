// What the gates after the push have in common: they judge the pull request only at the commit that Ralph pushed.
import { contains, remoteTip } from '../git/branch.js';
import { type Delivery, deliveryOf, remember, targetOf } from '../github/delivery-state.js';
import type { Target } from '../github/gh.js';
import { type Pull, readPull } from '../github/pulls.js';
import { blocked, type Gate, type GateContext, pass, type Verdict, wait } from '../loop/gate.js';
import { catchUp } from './catch-up.js';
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
