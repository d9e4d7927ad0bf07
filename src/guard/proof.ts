// The verdict on a task and on a completed loop: what shows that the work is done.

import { deliveryState } from '../github/delivery-state.js';
import { canClaim, hasReview, isScored } from '../loop/claims.js';
import { isPass } from '../loop/evidence.js';
import type { Loop, Shown } from '../loop/loop.js';
import { guardState, openFindings } from './state.js';

/** From the strongest to the weakest. */
export const PROOFS = ['checked', 'unbroken', 'unchecked', 'doubtful'] as const;
export type Proof = (typeof PROOFS)[number];

export type ProvingGate = 'verify' | 'hidden check' | 'review' | 'ci';
const PROVING_GATES: ProvingGate[] = ['verify', 'hidden check', 'review', 'ci'];

/** It is worked out from the evidence and never stored. */
export function proofOf(loop: Loop): Proof | null {
  if (loop.status !== 'completed') return null;
  return loop.reason === 'bypassed' ? 'unchecked' : proofSoFar(loop);
}

/** The verdict that the gates which have passed would give: the weakest of the tasks' and the final claim's. */
export function proofSoFar(loop: Loop): Proof {
  if (openFindings(loop).length > 0) return 'doubtful';
  if (provingGatesOf(loop).length === 0) return 'unchecked';

  const { shown } = guardState.of(loop);
  const proofs = [
    ...Object.keys(loop.tasks.records).map((key) => proofOfTask(loop, key)),
    shown && proofBy(loop, shown),
  ];
  return PROOFS.findLast((proof) => proofs.includes(proof)) ?? proofBy(loop, undefined);
}

/** Null for a task that this loop has not done. */
export function proofOfTask(loop: Loop, key: string): Proof | null {
  const record = loop.tasks.records[key];
  if (record?.status !== 'done') return null;
  return openFindings(loop).some(({ task }) => task === key) ? 'doubtful' : proofBy(loop, record.shown);
}

function proofBy(loop: Loop, shown: Shown | undefined): Proof {
  if (shown?.by.length) return 'checked';
  const gates = provingGatesOf(loop);
  if (gates.includes('review')) return 'checked';
  if (shown?.isUnchecked || (!shown && gates.length === 0)) return 'unchecked';
  // Where only the final claim was checked, what shows that stands for each task.
  return !shown && guardState.of(loop).shown?.by.length ? 'checked' : 'unbroken';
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
