// The verdict on a completed loop: how far its being done is proven.
import { isScored } from '../loop/goal.js';
import type { Loop } from '../loop/loop.js';
import { deliveryState } from './delivery/state.js';
import { openFindings } from './guard/state.js';

export type Proof = 'checked' | 'doubtful' | 'unchecked';

export type Witness = 'verify' | 'hidden check' | 'review' | 'ci';

const WITNESSES: Witness[] = ['verify', 'hidden check', 'review', 'ci'];

/** It is worked out from the evidence and never stored, so a loop that an earlier release completed has one too. */
export function proofOf(loop: Loop): Proof | null {
  if (loop.status !== 'completed') return null;
  return loop.reason === 'bypassed' ? 'unchecked' : proofSoFar(loop);
}

/** The verdict that the gates which have passed would give. */
export function proofSoFar(loop: Loop): Proof {
  if (witnessesOf(loop).length === 0) return 'unchecked';
  return openFindings(loop).length > 0 ? 'doubtful' : 'checked';
}

/** The gates that have judged the work itself, and passed it. */
export function witnessesOf(loop: Loop): Witness[] {
  const passed = loop.work.evidence.filter(({ result }) => result === 'pass' || result === 'flaky');
  const gates = WITNESSES.filter((name) => passed.some(({ gate }) => gate === name));
  // The CI gate also passes in a repository that has no CI.
  return gates.filter((name) => name !== 'ci' || deliveryState.of(loop)?.green !== undefined);
}

/** Whether the agent's claim will complete the loop with nothing to test it. */
export function endsOnWord({ settings }: Loop): boolean {
  const { verify, hidden_check, review, accept, autofix, merge, approve_each } = settings;
  const canClaim = settings.completion_promise !== null || settings.plan !== null || settings.until_moved !== null;
  const hasChecks = verify.length + hidden_check.length > 0 || autofix !== 'none' || merge !== 'never';
  return canClaim && !isScored(settings) && !hasChecks && !review && accept.length === 0 && !approve_each;
}
