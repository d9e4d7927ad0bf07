// Sorts what goes wrong in Claude Code by what may cure it.
import { oneLine } from '../../base/text.js';
import type { Failure } from '../../loop/retries.js';
import { asSentence, kindOfStatus } from '../failures.js';
import type { RateLimit, ResultEvent } from './events.js';

const LOG_IN = 'Log in with claude, or check the API key.';

/** The host's names for errors that tend to pass. */
const PASSING = ['unknown', 'server_error', 'overloaded'];

export const NOT_AUTHENTICATED: Failure = { kind: 'auth', detail: `Claude Code could not authenticate. ${LOG_IN}` };

/** `error` is the host's name for the last API error, and `limit` what it last said of the subscription. */
export function failureOf(result: ResultEvent, error: string | undefined, limit?: RateLimit): Failure | undefined {
  // A budget or a number of turns that runs out ends the iteration, and the loop's own limits take it from there.
  if (!result.is_error || result.subtype.startsWith('error_max_')) return undefined;
  const detail = asSentence(result.result || result.errors?.join(' ') || result.subtype);
  const status = result.api_error_status ?? undefined;
  const resetsAt = resetTime(error, limit);
  if (resetsAt) return { kind: 'usage-limit', detail, resetsAt };
  if (error === 'authentication_failed' || kindOfStatus(status) === 'auth') {
    return { kind: 'auth', detail: `${detail} ${LOG_IN}` };
  }
  if (/^No conversation found/.test(detail)) return { kind: 'fatal', detail: `${detail} Resume with --context fresh.` };
  // An empty balance is a 400 too.
  if (error === 'billing_error') return { kind: 'fatal', detail };
  if (status !== undefined) return { kind: kindOfStatus(status), detail };
  if (error === 'rate_limit') return { kind: 'rate-limit', detail };
  if (error === 'max_output_tokens' || error === 'invalid_request') return { kind: 'bad-conversation', detail };
  return { kind: PASSING.includes(error ?? '') ? 'transient' : 'fatal', detail };
}

/** When the limit that caused this error resets. An error of another kind has nothing to do with the limit. */
export function resetTime(error: string | undefined, limit: RateLimit | undefined): number | undefined {
  const isLimited = error === 'rate_limit' && limit?.status === 'rejected' && !limit.isUsingOverage;
  return isLimited && limit.resetsAt ? limit.resetsAt * 1000 : undefined;
}

export function extraUsageFailure({ resetsAt }: RateLimit): Failure {
  const detail =
    'Your subscription has reached its limit, and going on would be billed as extra usage. --max-cost allows that.';
  // With no time to wait for, every further try would be billed.
  return resetsAt ? { kind: 'usage-limit', detail, resetsAt: resetsAt * 1000 } : { kind: 'fatal', detail };
}

export function compactionFailure(error: string): Failure | undefined {
  if (/not enough|no messages/i.test(error)) return undefined;
  const kind = /\b400\b|too long/i.test(error) ? 'bad-conversation' : 'crash';
  return { kind, detail: `Compaction failed: ${oneLine(error, 300)}` };
}
