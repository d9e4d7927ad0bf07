// A pull request's life, in order. It begins once the final claim has passed its gates and the work is kept. Each
// stage answers as a gate does, and is loaded only for a loop that has it.

import type * as Hold from '../guard/hold.js';
import { delivers } from '../loop/claims.js';
import { type GateEntry, gatesIn, type NamedGate } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import type * as Ci from './ci.js';
import type * as Comments from './comments.js';
import type * as Merge from './merge.js';
import type * as PullRequest from './pull-request.js';

const STAGES: GateEntry[] = [
  ['pull request', delivers, (): typeof PullRequest => require('./pull-request.js')],
  ['ci', ({ autofix, merge }) => autofix !== 'none' || merge !== 'never', (): typeof Ci => require('./ci.js')],
  ['comments', ({ autofix }) => autofix === 'comment', (): typeof Comments => require('./comments.js')],
  ['findings', ({ merge }) => merge === 'auto', (): typeof Hold => require('../guard/hold.js')],
  ['merge', ({ merge }) => merge !== 'never', (): typeof Merge => require('./merge.js')],
];

export const deliveryStagesOf = (loop: Loop): NamedGate[] => gatesIn(STAGES, loop);
