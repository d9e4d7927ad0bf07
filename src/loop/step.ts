import { plural } from '../base/text.js';
import { hasStalled, limitReached } from './limits.js';
import { type Loop, type StopReason, update } from './loop.js';
import { complete, fail, pause } from './transitions.js';

/** What the gates, taken together, made of an iteration. */
export type Decision =
  | { kind: 'pass'; reason: StopReason<'completed'> }
  | { kind: 'retry'; feedback: string[] }
  /** With `feedback`, a resume goes back to the agent. Without, it tries the gates again. */
  | { kind: 'pause'; reason: StopReason<'paused'>; detail: string; feedback?: string[] };

export const GUIDANCE_FIRST = 'New guidance has come in, so the loop is not done yet. Follow it, then finish again.';

/** Decides a loop's fate once its gates have answered. */
export function step(loop: Loop, decision: Decision): Loop {
  if (decision.kind === 'pause') {
    const { reason, detail, feedback } = decision;
    return pause(feedback ? sendBack(loop, feedback) : loop, reason, detail);
  }
  const hasGuidance = loop.messages.guidance.length > 0;
  if (decision.kind === 'pass' && !hasGuidance) return complete(loop, decision.reason);

  const next = sendBack(loop, decision.kind === 'retry' ? decision.feedback : [GUIDANCE_FIRST]);
  const limit = limitReached(next);
  if (limit) return fail(next, limit);
  if (hasStalled(next) && !hasGuidance) {
    return pause(next, 'stalled', `${plural(next.work.unchanged, 'iteration')} in a row changed nothing.`);
  }
  return next;
}

const sendBack = (loop: Loop, feedback: string[]): Loop => update(loop, { phase: 'between', messages: { feedback } });
