// The outcome that any kind of work starts from.
import { commitMessage } from '../loop/commit-message.js';
import type { Claim, Judged } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import { type Ending, GUIDANCE_FIRST, type Outcome, type SetAside } from '../loop/outcome.js';

const WAS_BLOCKED =
  'You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone.';

export function usualOutcome(loop: Loop, claim: Claim, verdict: Judged): Exclude<Outcome, SetAside> {
  if (claim.kind === 'question') {
    const { question, detail } = claim;
    return { kind: 'ask', question, detail, feedback: question.kind === 'blocked' ? [WAS_BLOCKED] : [] };
  }
  if (verdict.kind === 'overtaken') {
    return verdict.by === 'guidance' ? { kind: 'go-on', feedback: [GUIDANCE_FIRST] } : { kind: 'merge-again' };
  }
  if (verdict.kind === 'pause') {
    const { reason, detail, feedback, question } = verdict;
    return question ? { kind: 'ask', question, detail, feedback } : { kind: 'pause', reason, detail, feedback };
  }
  const feedback = verdict.feedback ?? [];
  if (claim.kind === 'nothing' || claim.kind === 'untrue')
    return { kind: 'go-on', feedback: [...claim.feedback, ...feedback] };
  if (verdict.kind === 'fail') return { kind: 'go-on', feedback };

  const tasks = claim.kind === 'task' ? claim.tasks : [];
  const next: Ending =
    claim.kind === 'whole' ? { kind: 'complete', reason: claim.reason } : { kind: 'go-on', feedback };
  return { kind: 'keep', message: commitMessage(loop, tasks), tasks: tasks.map(({ key }) => key), next };
}

/** Why the claim was turned down, if it was. */
export function rejectionOf(claim: Claim, verdict: Judged): { detail: string; output?: string } | undefined {
  if (verdict.kind === 'fail') return verdict;
  return claim.kind === 'untrue' ? claim : undefined;
}

export const nothing = (...feedback: string[]): Claim => ({ kind: 'nothing', feedback });

export const untrue = (detail: string, ...feedback: string[]): Claim => ({ kind: 'untrue', detail, feedback });
