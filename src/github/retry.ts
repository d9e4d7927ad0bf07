import { sleep } from '../base/clock.js';
import { messageOf, Refusal } from '../base/errors.js';
import { asGitHubError, type GitHubError } from './error.js';

export interface RetryOptions {
  /** Milliseconds from the first failure. However small it is, there is time for two quick retries. */
  limit?: number;
  pause?(milliseconds: number, error: GitHubError): Promise<void>;
}

const SHORTEST_LIMIT = 6000;
const LONGEST_BACKOFF = 30_000;

/** Repeats an action after an outage or a rate limit. A write that failed may have happened, so the action must look first. */
export async function retrying<T>(action: () => Promise<T>, { limit = 0, pause }: RetryOptions = {}): Promise<T> {
  let deadline: number | undefined;
  for (let failures = 0; ; failures++) {
    try {
      return await action();
    } catch (thrown) {
      const error = asGitHubError(thrown);
      if (!error || error.kind === 'refusal') throw thrown;
      deadline ??= Date.now() + Math.max(limit, SHORTEST_LIMIT);
      const backoff = Math.min(1000 * 2 ** failures, LONGEST_BACKOFF);
      const delay = Math.max(backoff, error.retryAfter ?? 0);
      if (Date.now() + delay > deadline) throw error;
      await (pause ? pause(delay, error) : sleep(delay));
    }
  }
}

/** At the start a person is waiting, so an outage gets only the quick retries. */
export function retryingBriefly<T>(action: () => Promise<T>): Promise<T> {
  return retrying(action).catch((error) => {
    if (asGitHubError(error)?.kind !== 'outage') throw error;
    throw new Refusal(`GitHub does not answer. Check the connection, or try again later. ${messageOf(error)}`);
  });
}
