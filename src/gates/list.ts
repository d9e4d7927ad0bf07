// The gates that follow the claim, in order. Each is loaded only for a loop that has it, to keep the hook fast.

import { hasReview } from '../loop/claims.js';
import type { Gate } from '../loop/gate.js';
import { isScored } from '../loop/goal.js';
import type { Loop } from '../loop/loop.js';
import type { Settings } from '../loop/options.js';

type Entry = [name: string, applies: (settings: Settings, loop: Loop) => unknown, load: () => { gate: Gate }];

const GATES: Entry[] = [
  ['workers', ({ parallel }, loop) => parallel > 1 || loop.parallel, () => require('./parallel/gate.js')],
  ['idle', (settings, { work }) => work.unchanged > 0 && !isScored(settings), () => require('./idle.js')],
  ['protect', ({ protect }) => protect.length, () => require('./protect.js')],
  [
    'guard',
    ({ verify, guard }, { work }) => verify.length && guard !== 'off' && work.base,
    () => require('./guard.js'),
  ],
  ['verify', ({ verify }) => verify.length, () => require('./verify.js')],
  ['hidden check', ({ hidden_check }) => hidden_check.length, () => require('./hidden/gate.js')],
  // A check runs code that the agent wrote, which could itself change a protected file.
  [
    'protect',
    ({ protect, verify, hidden_check }) => protect.length && verify.length + hidden_check.length,
    () => require('./protect.js'),
  ],
  // Before the review, which then costs nothing for a try that gains nothing.
  ['score', isScored, () => require('./score/gate.js')],
  ['review', hasReview, () => require('./review.js')],
  ['approval', ({ approve_each }) => approve_each, () => require('./approval.js')],
  ['findings', ({ guard }) => guard === 'strict', () => require('./findings.js')],
  ['commit', commitsSteps, () => require('./commit.js')],
  // A hook of the repository may have changed what is about to land. If none has, no check runs again.
  ['verify', ({ verify }, { worker }) => verify.length && worker, () => require('./verify.js')],
  ['landing', (_, { worker }) => worker, () => require('./parallel/landing.js')],
  ['task', ({ plan }) => plan, () => require('./keep.js')],
  ['pull request', ({ deliver }) => deliver !== 'edit-only', () => require('./delivery/pull-request.js')],
  ['best', isScored, () => require('./score/keep.js')],
  ['ci', ({ autofix, merge }) => autofix !== 'none' || merge !== 'never', () => require('./delivery/ci.js')],
  ['comments', ({ autofix }) => autofix === 'comment', () => require('./delivery/comments.js')],
  ['findings', ({ merge }) => merge === 'auto', () => require('./findings.js')],
  ['merge', ({ merge }) => merge !== 'never', () => require('./delivery/merge.js')],
];

export type NamedGate = Gate & { name: string };

/** The gates of this loop, in the order in which they judge. */
export function gatesOf(loop: Loop): NamedGate[] {
  const entries = GATES.filter(([, applies]) => applies(loop.settings, loop));
  return entries.map(([name, , load]) => ({ ...load().gate, name }));
}

/** The same, with a gate that judges twice named once. */
export function distinctGatesOf(loop: Loop): NamedGate[] {
  return [...new Map(gatesOf(loop).map((gate) => [gate.name, gate])).values()];
}

/** Workers always commit, and so does a delivery of work that comes in steps. */
export function commitsSteps(settings: Settings, { worker }: Loop): unknown {
  const hasSteps = settings.plan !== null || isScored(settings);
  return settings.commit || worker || settings.parallel > 1 || (hasSteps && settings.deliver !== 'edit-only');
}
