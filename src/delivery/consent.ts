// Whom a merge must wait for. Someone whose role cannot be learnt can stop a merge, but cannot approve one.

import { inert, oneLine } from '../base/text.js';
import { asksToHold, holdersOf } from '../github/holds.js';
import { latestReviews, type Review } from '../github/reviews.js';
import { type Thread, unresolvedThreads } from '../github/threads.js';
import type { Loop } from '../loop/loop.js';
import type { Delivered } from './delivered.js';

type Remark = Pick<Review, 'login' | 'at'>;

/** Returns what is awaited, in words that follow "Waiting for", or nothing if the merge may go ahead. */
export async function missingConsent(loop: Loop, { target, pull, commit }: Delivered): Promise<string | undefined> {
  const label = pull.labels?.find(({ name }) => asksToHold(name));
  if (label) return `the label "${oneLine(inert(label.name))}" to be removed`;

  const reviews = await latestReviews(target, pull.number);
  const request = reviews.find(({ state, role }) => state === 'CHANGES_REQUESTED' && role !== 'outsider');
  if (request) return `${request.login}, who requested changes`;

  const approvals = reviews.filter((review) => review.state === 'APPROVED' && review.commit === commit);
  if (loop.settings.merge === 'approved' && !approvals.some(({ role }) => role === 'collaborator'))
    return `a collaborator's approval of ${commit.slice(0, 7)}`;

  const isLifted = (remark: Remark, isHold: boolean) => approvals.some((approval) => lifts(approval, remark, isHold));
  for (const thread of await unresolvedThreads(target, pull.number)) {
    const objection = objectionsIn(thread).find((comment) => !isLifted(comment, asksToHold(comment.body)));
    if (objection) return `${objection.login}'s thread on ${oneLine(inert(thread.path))} to be resolved`;
  }
  const holders = await holdersOf(target, pull.number);
  const holder = holders.find((each) => ['collaborator', 'unknown'].includes(each.role) && !isLifted(each, true));
  return holder && `${holder.login}, who asked not to merge, to approve or to edit that remark`;
}

/** A request not to merge stands if it came with the approval or after it. */
function lifts(approval: Review, remark: Remark, isHold: boolean): boolean {
  if (approval.login !== remark.login) return false;
  const isNewer = remark.at !== undefined && approval.at !== undefined && remark.at >= approval.at;
  return !isHold || !(isNewer || asksToHold(approval.body));
}

/**
 * A collaborator's comment stands until the agent has changed something for it, and no change answers a request not to
 * merge. The agent never sees the comments of those whose role is unknown.
 */
function objectionsIn({ comments, replies }: Thread): Thread['comments'] {
  const lastAddressed = comments.findLastIndex(({ id }) => replies.some(({ to, changed }) => changed && to === id));
  const stands = (body: string, index: number) => index > lastAddressed || asksToHold(body);
  return comments.filter(
    ({ role, body }, index) => role === 'unknown' || (role === 'collaborator' && stands(body, index)),
  );
}
