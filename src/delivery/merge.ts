// Merges the very commit that passed every gate, and believes it only when GitHub says so.

import { remember } from '../github/delivery-state.js';
import { mergeMethod, requestMerge } from '../github/merge.js';
import { markReady, readPull } from '../github/pulls.js';
import { mayPush, readRepository } from '../github/repository.js';
import { blocked, type Gate, type GateContext, type Verdict, wait } from '../loop/gate.js';
import { milliseconds } from '../loop/values.js';
import { catchUp } from './catch-up.js';
import { missingConsent } from './consent.js';
import { type Delivered, merged, onDelivered } from './delivered.js';

const MERGEABLE = ['clean', 'has_hooks'];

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
