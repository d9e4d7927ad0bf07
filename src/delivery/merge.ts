// Merges the very commit that passed every gate, and believes it only when GitHub says so.

import { inert, oneLine } from '../base/text.js';
import { remember } from '../github/delivery-state.js';
import { asksToHold, holdersOf, mergeMethod, requestMerge } from '../github/merge.js';
import { latestReviews, markReady, type Review, readPull } from '../github/pulls.js';
import { mayPush, readRepository } from '../github/repository.js';
import { type Thread, unresolvedThreads } from '../github/threads.js';
import { blocked, type Gate, type GateContext, type Verdict, wait } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import { milliseconds } from '../loop/values.js';
import { catchUp, type Delivered, merged, onDelivered } from './delivered.js';

const MERGEABLE = ['clean', 'has_hooks'];

type Remark = Pick<Review, 'login' | 'at'>;

export const gate: Gate = { when: ['claim'], polled: true, judge: onDelivered(judge) };

async function judge(context: GateContext, delivered: Delivered): Promise<Verdict> {
  const { pull, commit, target, delivery } = delivered;
  if (pull.draft && delivery.was_ready) return wait(`whoever made ${pull.html_url} a draft to mark it ready`);
  if (pull.draft) return leaveDraft(context, delivered);
  const isBehind = pull.mergeable_state === 'behind';
  if (delivery.fork && !mayPush(await readRepository(target)))
    return isBehind ? catchUp(context, 'is behind') : wait(`a maintainer to merge ${pull.html_url}`);
  const { verify, hidden_check } = context.loop.settings;
  if (delivery.green !== commit && verify.length + hidden_check.length === 0) {
    return blocked(
      `Neither CI nor a local check has tested ${pull.html_url}. Merge it yourself, or resume with --verify CMD.`,
    );
  }
  const awaited = await missingConsent(context.loop, delivered);
  if (awaited) return wait(awaited);
  if (isBehind) return catchUp(context, 'is behind');
  if (!MERGEABLE.includes(pull.mergeable_state ?? ''))
    return wait(`GitHub to allow the merge (it says: ${pull.mergeable_state})`);
  return merge(context, delivered);
}

async function leaveDraft(context: GateContext, { pull, commit, target }: Delivered): Promise<Verdict> {
  context.ensureWanted();
  // Leaving the draft state can start more CI, which gets its time to register.
  remember(context, { pushed: { commit, at: Date.now() } });
  await markReady(target, pull.number);
  remember(context, { was_ready: true });
  return wait('CI, now that the pull request is ready');
}

async function merge(context: GateContext, { pull, commit, target, delivery }: Delivered): Promise<Verdict> {
  const asked = delivery.merge_asked;
  const wasAskedRecently =
    asked?.commit === commit && Date.now() - asked.at <= milliseconds(context.loop.settings.max_wait);
  if (!wasAskedRecently) {
    const method = await mergeMethod(target, delivery.base);
    if (!method)
      return blocked(
        `The settings and rulesets of ${target.repository} leave no merge method for ${delivery.base}. Allow one.`,
      );
    context.ensureWanted();
    await requestMerge(target, pull.number, commit, method);
    remember(context, { merge_asked: { commit, at: Date.now() } });
  }
  const now = await readPull(target, pull.number);
  return now.merged_at ? merged(now) : wait('the merge queue');
}

/** Returns what is awaited, in words that follow "Waiting for", or nothing if the merge may go ahead. */
async function missingConsent(loop: Loop, { target, pull, commit }: Delivered): Promise<string | undefined> {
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
