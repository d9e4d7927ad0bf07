import { plural } from '../base/text.js';
import { isCutShort, type Loop, type StopReason } from './loop.js';
import { milliseconds } from './values.js';

export interface Limit {
  reason: StopReason<'failed'>;
  detail: string;
}

/** The first limit that forbids more work. A limit of 0 is none. */
export function limitReached(loop: Loop): Limit | undefined {
  const { max_iterations, max_time, max_tokens, max_cost } = loop.settings;
  const { elapsed_ms, tokens, cost } = loop.usage;
  const finished = isCutShort(loop) ? loop.iteration - 1 : loop.iteration;
  if (reaches(finished, max_iterations)) return limit('max-iterations', plural(max_iterations, 'iteration'));
  if (reaches(elapsed_ms, milliseconds(max_time ?? '0'))) return limit('max-time', `${max_time}`);
  if (reaches(tokens, max_tokens)) return limit('max-tokens', `${max_tokens} tokens`);
  if (reaches(cost, max_cost)) return limit('max-cost', `$${max_cost}`);
  return undefined;
}

const reaches = (used: number, most: number | null): boolean => Boolean(most) && used >= Number(most);

function limit(reason: Limit['reason'], amount: string): Limit {
  return { reason, detail: `It reached its limit of ${amount} before the work was done.` };
}

export const hasStalled = ({ settings, work }: Loop): boolean => reaches(work.unchanged, settings.stall);

/** The agent is warned two iterations before the pause. */
export const isStalling = ({ settings, work }: Loop): boolean =>
  settings.stall > 0 && work.unchanged >= Math.max(1, settings.stall - 2);
