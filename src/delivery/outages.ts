import { sleep } from '../base/clock.js';
import { GitHubError, retrying } from '../github/error.js';
import type { GateContext, Verdict } from '../loop/gate.js';
import { milliseconds } from '../loop/values.js';

/**
 * Has a gate wait out GitHub's outages and rate limits, for as long as --max-wait allows. The gate then starts over,
 * since what it had read may have changed, and since a write that seemed to fail may have happened.
 */
export async function withRetries(context: GateContext, judge: () => Promise<Verdict>): Promise<Verdict> {
  const limit = milliseconds(context.loop.settings.max_wait);
  try {
    return await retrying(judge, { limit, pause: (delay, error) => pause(context, delay, error) });
  } catch (error) {
    if (!(error instanceof GitHubError) || error.kind !== 'rate-limit') throw error;
    const detail = `GitHub's rate limit lasts until ${timeIn(error.retryAfter ?? 0)}, which is past --max-wait.`;
    return { kind: 'pause', reason: 'waiting', detail };
  }
}

async function pause(context: GateContext, delay: number, error: GitHubError): Promise<void> {
  if (error.kind === 'rate-limit') context.waitingFor(`Waiting until ${timeIn(delay)} for GitHub's rate limit.`);
  else context.waitingFor('Waiting for GitHub to answer.');
  await sleep(delay, context.signal);
  context.ensureWanted();
}

const timeIn = (delay: number): string => new Date(Date.now() + delay).toTimeString().slice(0, 8);
