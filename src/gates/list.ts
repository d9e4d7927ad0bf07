// The conditions that a claim must meet, in order. Each is loaded only for a loop that has it, to keep the hook fast.

import { worktreeOf } from '../git/worktree.js';
import type * as Hold from '../guard/hold.js';
import { commitsWork, delivers, hasReview, isScored } from '../loop/claims.js';
import { type GateEntry, gatesIn, type NamedGate } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import type * as Approval from './approval.js';
import type * as Committable from './committable.js';
import type * as Conflicts from './conflicts.js';
import type * as Guard from './guard.js';
import type * as HiddenCheck from './hidden/hidden-check.js';
import type * as Idle from './idle.js';
import type * as OpenTasks from './open-tasks.js';
import type * as Protect from './protect.js';
import type * as Review from './review.js';
import type * as ShownGate from './shown.js';
import type * as Verify from './verify.js';

const CHECKING: GateEntry[] = [
  ['workers', (_, { worker }) => worker, (): typeof Conflicts => require('./conflicts.js')],
  ['idle', (settings, { work }) => work.unchanged > 0 && !isScored(settings), (): typeof Idle => require('./idle.js')],
  ['protect', ({ protect }) => protect.length, (): typeof Protect => require('./protect.js')],
  [
    'guard',
    ({ verify, guard }, { work }) => verify.length && guard !== 'off' && work.base,
    (): typeof Guard => require('./guard.js'),
  ],
  ['verify', ({ verify }) => verify.length, (): typeof Verify => require('./verify.js')],
  [
    'hidden check',
    ({ hidden_check }) => hidden_check.length,
    (): typeof HiddenCheck => require('./hidden/hidden-check.js'),
  ],
  // A check runs code that the agent wrote, which could itself change a protected file.
  [
    'protect',
    ({ protect, verify, hidden_check }) => protect.length && verify.length + hidden_check.length,
    (): typeof Protect => require('./protect.js'),
  ],
  [
    'shown',
    ({ verify, hidden_check }) => verify.length + hidden_check.length,
    (): typeof ShownGate => require('./shown.js'),
  ],
  ['committable', (_, loop) => isCommittedLater(loop), (): typeof Committable => require('./committable.js')],
  ['open tasks', ({ plan }) => plan, (): typeof OpenTasks => require('./open-tasks.js')],
];

/** These cost money, or the person's time. */
const ASKING: GateEntry[] = [
  ['review', hasReview, (): typeof Review => require('./review.js')],
  ['approval', ({ approve_each }) => approve_each, (): typeof Approval => require('./approval.js')],
  ['findings', ({ guard }) => guard === 'strict', (): typeof Hold => require('../guard/hold.js')],
];

/** The gates of this loop, with those that its kind of work brings. */
export function gatesOf(loop: Loop, ofWork: NamedGate[] = []): NamedGate[] {
  return [...gatesIn(CHECKING, loop), ...ofWork, ...gatesIn(ASKING, loop)];
}

const isCommittedLater = (loop: Loop): boolean =>
  commitsWork(loop) || delivers(loop.settings) || worktreeOf(loop) !== undefined;
