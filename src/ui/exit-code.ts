// What a script learns from a command that waits for a loop to stop.
import { proofOf } from '../guard/proof.js';
import type { Loop } from '../loop/loop.js';

export const EXIT_CODES = { completed: 0, failed: 1, cancelled: 1, paused: 3, running: 3, doubtful: 4 };

export const exitCodeOf = (loop: Loop): number => EXIT_CODES[proofOf(loop) === 'doubtful' ? 'doubtful' : loop.status];
