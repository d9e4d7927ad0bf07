import { plural } from '../base/text.js';
import { hasStalled, limitReached } from './limits.js';
import type { Loop, StopReason } from './loop.js';
import { complete, fail, pause } from './transitions.js';

/** What the gates, taken together, made of an iteration. */
export type Decision =
  | { kind: 'pass'; reason: StopReason<'completed'> }
  | { kind: 'retry'; feedback: string[] }
  /** With `feedback`, a resume goes back to the agent. Without, it tries the gates again. */
  | { kind: 'pause'; reason: StopReason<'paused'>; detail: string; feedback?: string[] };

export const GUIDANCE_FIRST = 'New guidance has come in, so the loop is not done yet. Follow it, then finish again.';

/** Decides a loop's fate once its gates have answered. */
export function step(loop: Loop, verdict: Decision): Loop {
  if (verdict.kind === 'pause') {
    const { reason, detail, feedback } = verdict;
    return pause(feedback ? { ...loop, phase: 'between', feedback } : loop, reason, detail);
  }
  if (verdict.kind === 'pass' && loop.guidance.length === 0) return complete(loop, verdict.reason);

  const next: Loop = {
    ...loop,
    phase: 'between',
    feedback: verdict.kind === 'retry' ? verdict.feedback : [GUIDANCE_FIRST],
  };
  const limit = limitReached(next);
  if (limit) return fail(next, limit);
  if (hasStalled(next) && next.guidance.length === 0) {
    return pause(next, 'stalled', `${plural(next.unchanged, 'iteration')} in a row changed nothing.`);
  }
  return next;
}
