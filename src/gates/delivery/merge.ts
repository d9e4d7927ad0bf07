// Merges the very commit that passed every gate, and believes it only when GitHub says so.

import { isInsider, markReady, readPull, requestMerge, standingReviews } from '../../github/pulls.js';
import { milliseconds } from '../../loop/values.js';
import { blocked, type Gate, wait } from '../gate.js';
import { catchUp, merged, note, onDelivered } from './pushed.js';

const judge = onDelivered(async (context, { pull, commit, target, delivery }) => {
  const { loop } = context;
  if (pull.draft) {
    context.ensureWanted();
    // Leaving the draft state can start more CI, which gets its time to register.
    note(context, { pushed: { commit, at: Date.now() } });
    await markReady(target, pull.number);
    return wait('CI, now that the pull request is ready');
  }
  if (delivery.green !== commit && loop.settings.verify.length === 0) {
    return blocked(
      `Neither CI nor a local check has tested ${pull.html_url}. Merge it yourself, or resume with --verify CMD.`,
    );
  }

  const reviews = await standingReviews(target, pull.number);
  const objector = reviews.find(({ state }) => state === 'CHANGES_REQUESTED');
  if (objector) return wait(`${objector.login}, who requested changes`);
  const approved = reviews.some(
    (review) => review.state === 'APPROVED' && review.commit === commit && isInsider(review),
  );
  if (loop.settings.merge === 'approved' && !approved)
    return wait(`a collaborator's approval of ${commit.slice(0, 7)}`);
  if (pull.mergeable_state === 'behind') return catchUp(context, 'is behind');
  if (!['clean', 'has_hooks'].includes(pull.mergeable_state ?? ''))
    return wait(`GitHub to allow the merge (it says: ${pull.mergeable_state})`);

  const asked = delivery.merge_asked;
  if (asked?.commit !== commit || Date.now() - asked.at > milliseconds(loop.settings.max_wait)) {
    context.ensureWanted();
    await requestMerge(target, pull.number, commit);
    note(context, { merge_asked: { commit, at: Date.now() } });
  }
  const now = await readPull(target, pull.number);
  return now.merged_at ? merged(now) : wait('the merge queue');
});

export const gate: Gate = { when: ['claim'], polled: true, judge };
