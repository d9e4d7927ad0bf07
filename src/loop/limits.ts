import { plural } from '../base/text.js';
import { isCutShort, type Loop, type StopReason } from './loop.js';
import { milliseconds } from './values.js';

export interface Limit {
  reason: StopReason<'failed'>;
  detail: string;
}

/** The first limit that forbids more work. A limit of 0 is none. */
export function limitReached(loop: Loop): Limit | undefined {
  const finished = isCutShort(loop) ? loop.iteration - 1 : loop.iteration;
  const limits: [StopReason<'failed'>, used: number, most: number | null, shown: string][] = [
    ['max-iterations', finished, loop.max_iterations, plural(loop.max_iterations, 'iteration')],
    ['max-time', loop.elapsed_ms, milliseconds(loop.max_time ?? '0'), `${loop.max_time}`],
    ['max-tokens', loop.tokens, loop.max_tokens, `${loop.max_tokens} tokens`],
    ['max-cost', loop.cost, loop.max_cost, `$${loop.max_cost}`],
  ];
  const [reason, , , shown] = limits.find(([, used, most]) => most && used >= most) ?? [];
  return reason && { reason, detail: `It reached its limit of ${shown} before the work was done.` };
}

export const hasStalled = ({ stall, unchanged }: Loop): boolean => stall > 0 && unchanged >= stall;

export const isStalling = ({ stall, unchanged }: Loop): boolean => stall > 0 && unchanged >= Math.max(1, stall - 2);
