// A pull request's life, in order. It begins once the final claim has passed its gates and the work is kept. Each
// stage answers as a gate does, and is loaded only for a loop that has it.

import { delivers } from '../loop/claims.js';
import type { GateEntry, NamedGate } from '../loop/gate.js';
import { gatesIn } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';

const STAGES: GateEntry[] = [
  ['pull request', delivers, () => require('./pull-request.js')],
  ['ci', ({ autofix, merge }) => autofix !== 'none' || merge !== 'never', () => require('./ci.js')],
  ['comments', ({ autofix }) => autofix === 'comment', () => require('./comments.js')],
  ['findings', ({ merge }) => merge === 'auto', () => require('../guard/hold.js')],
  ['merge', ({ merge }) => merge !== 'never', () => require('./merge.js')],
];

export const deliveryStagesOf = (loop: Loop): NamedGate[] => gatesIn(STAGES, loop);
