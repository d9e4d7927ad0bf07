// The conditions that a claim must meet, in order. Each is loaded only for a loop that has it, to keep the hook fast.

import { hasReview } from '../loop/claims.js';
import type { GateEntry, NamedGate } from '../loop/gate.js';
import { gatesIn } from '../loop/gate.js';
import { isScored } from '../loop/goal.js';
import type { Loop } from '../loop/loop.js';

const CHECKING: GateEntry[] = [
  ['workers', (_, { worker }) => worker, () => require('./conflicts.js')],
  ['idle', (settings, { work }) => work.unchanged > 0 && !isScored(settings), () => require('./idle.js')],
  ['protect', ({ protect }) => protect.length, () => require('./protect.js')],
  [
    'guard',
    ({ verify, guard }, { work }) => verify.length && guard !== 'off' && work.base,
    () => require('./guard.js'),
  ],
  ['verify', ({ verify }) => verify.length, () => require('./verify.js')],
  ['hidden check', ({ hidden_check }) => hidden_check.length, () => require('./hidden/hidden-check.js')],
  // A check runs code that the agent wrote, which could itself change a protected file.
  [
    'protect',
    ({ protect, verify, hidden_check }) => protect.length && verify.length + hidden_check.length,
    () => require('./protect.js'),
  ],
  ['open tasks', ({ plan }) => plan, () => require('./open-tasks.js')],
];

/** These cost money, or the person's time. */
const ASKING: GateEntry[] = [
  ['review', hasReview, () => require('./review.js')],
  ['approval', ({ approve_each }) => approve_each, () => require('./approval.js')],
  ['findings', ({ guard }) => guard === 'strict', () => require('../guard/hold.js')],
];

/** The gates of this loop, with those that its kind of work brings. */
export function gatesOf(loop: Loop, ofWork: NamedGate[] = []): NamedGate[] {
  return [...gatesIn(CHECKING, loop), ...ofWork, ...gatesIn(ASKING, loop)];
}
