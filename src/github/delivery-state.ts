import type { GateContext } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import type { Zod } from '../store/checked-json.js';
import { gateState } from '../store/gate-state.js';
import type { Target } from './gh.js';

const schema = (z: Zod) => {
  const commitAt = z.object({ commit: z.string(), at: z.number() });
  return z.object({
    /** The remote that the branch is pushed to, and the repository that has the pull request. */
    remote: z.string(),
    repository: z.string(),
    /** Set when that remote is a fork: its name, and the remote of its parent. */
    fork: z.object({ repository: z.string(), upstream: z.string() }).optional(),
    base: z.string(),
    branch: z.string(),
    number: z.number().optional(),
    url: z.string().optional(),
    pushed: commitAt.optional(),
    asked_to_commit: z.boolean().optional(),
    /** The last commit on which any check was seen, and the last that CI passed. */
    checked: z.string().optional(),
    green: z.string().optional(),
    /** The pull request has been seen ready for review, so if it is a draft now, a person has made it one. */
    was_ready: z.boolean().optional(),
    merge_asked: commitAt.optional(),
    /** Review threads with the agent, each with the newest comment that it was shown, and the commit at that time. */
    threads: z.record(z.string(), z.object({ comment: z.string(), commit: z.string() })).optional(),
    reviews_sent: z.array(z.number()).optional(),
  });
};

/** What the gates from the pull request to the merge share. Null until the loop has its branch. */
export const deliveryState = gateState('delivery', schema, null);

export type Delivery = NonNullable<ReturnType<typeof deliveryState.of>>;

export const pullRequestOf = (loop: Loop): string | undefined => deliveryState.of(loop)?.url;

export function deliveryOf(loop: Loop): Delivery {
  const delivery = deliveryState.of(loop);
  if (!delivery) throw new Error('the loop has no branch to deliver on. Resume it with --deliver pr');
  return delivery;
}

export const targetOf = (loop: Loop): Target => ({ folder: loop.folder, repository: deliveryOf(loop).repository });

export const remember = (context: GateContext, values: Partial<Delivery>): void =>
  context.remember(deliveryState.set(context.loop, values));
