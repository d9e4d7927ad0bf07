// Holds the limits on time and tokens while an agent is at work. What it spends is stored only once it has stopped.

import { awakeClock } from '../base/clock.js';
import { limitReached } from '../loop/limits.js';
import type { Loop } from '../loop/loop.js';
import { update } from '../loop/loop.js';
import { tick } from '../loop/transitions.js';

/** The tokens of each run that is under way in this process, which all workers of a loop share. */
const unstored = new Map<Budget, number>();

export class Budget {
  report(tokens: number): void {
    unstored.set(this, tokens);
  }

  /** Call it once the run's tokens are stored. */
  close(): void {
    unstored.delete(this);
  }

  isSpent(loop: Loop): boolean {
    const tokens = [...unstored.values()].reduce((sum, each) => sum + each, loop.usage.tokens);
    const limits = { max_iterations: 0, max_cost: null };
    return limitReached(update(tick(loop, awakeClock()), { settings: limits, usage: { tokens } })) !== undefined;
  }
}
