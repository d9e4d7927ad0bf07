// The verdict on a completed loop: how far its being done is proven.

import { deliveryState } from '../github/delivery-state.js';
import { canClaim, hasReview } from '../loop/claims.js';
import { isPass } from '../loop/evidence.js';
import { isScored } from '../loop/goal.js';
import type { Loop } from '../loop/loop.js';
import { openFindings } from './state.js';

export type Proof = 'checked' | 'doubtful' | 'unchecked';

export type ProvingGate = 'verify' | 'hidden check' | 'review' | 'ci';

const PROVING_GATES: ProvingGate[] = ['verify', 'hidden check', 'review', 'ci'];

/** It is worked out from the evidence and never stored, so a loop that an earlier release completed has one too. */
export function proofOf(loop: Loop): Proof | null {
  if (loop.status !== 'completed') return null;
  return loop.reason === 'bypassed' ? 'unchecked' : proofSoFar(loop);
}

/** The verdict that the gates which have passed would give. */
export function proofSoFar(loop: Loop): Proof {
  if (openFindings(loop).length > 0) return 'doubtful';
  return provingGatesOf(loop).length > 0 ? 'checked' : 'unchecked';
}

/** The gates that have judged the work itself, and passed it. */
export function provingGatesOf(loop: Loop): ProvingGate[] {
  const passed = loop.work.evidence.filter(isPass);
  const gates = PROVING_GATES.filter((name) => passed.some(({ gate }) => gate === name));
  // The CI gate also passes on a commit for which no CI has run.
  const { green, pushed } = deliveryState.of(loop) ?? {};
  const isGreen = green !== undefined && green === pushed?.commit;
  return gates.filter((name) => name !== 'ci' || isGreen);
}

/** Whether the agent's claim will complete the loop with nothing to test it. */
export function endsOnWord({ settings }: Loop): boolean {
  const { verify, hidden_check, autofix, merge, approve_each } = settings;
  const hasChecks = verify.length + hidden_check.length > 0 || autofix !== 'none' || merge !== 'never';
  return canClaim(settings) && !isScored(settings) && !hasChecks && !hasReview(settings) && !approve_each;
}
