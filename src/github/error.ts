// Tells a refusal from a failure that will pass, and reads from the headers when to try again.

import { sleep } from '../base/clock.js';
import { messageOf, Refusal } from '../base/errors.js';
import type { Output } from '../base/program.js';
import { GitFailure } from '../git/run.js';

/** The names are in lower case. */
export type Headers = Record<string, string | undefined>;

interface RetryOptions {
  /** Milliseconds from the first failure. However small it is, there is time for two quick retries. */
  limit?: number;
  pause?(milliseconds: number, error: GitHubError): Promise<void>;
}

const SHORTEST_LIMIT = 6000;
const LONGEST_BACKOFF = 30_000;

export class GitHubError extends Error {
  constructor(
    message: string,
    readonly kind: 'refusal' | 'rate-limit' | 'outage',
    readonly status?: number,
    /** How many milliseconds GitHub asks to be left alone. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** What GitHub's docs ask for after a rate limit that names no time. */
const RATE_LIMIT_PAUSE = 60_000;
const NO_CONNECTION = /error connecting to|\b(?:Get|Post|Patch) "http/;

export function errorOf(command: string, { code, stderr }: Output, headers: Headers = {}): GitHubError {
  const message = `${command} failed: ${stderr || `exit code ${code}`}`;
  const status = Number(/(?:HTTP|status code:) (\d{3})/.exec(stderr)?.[1]) || undefined;
  // GraphQL reports a rate limit with the status 200, and only the message tells a secondary limit from a refusal.
  if (status === 429 || /rate limit/i.test(stderr) || (status === 403 && headers['retry-after']))
    return new GitHubError(message, 'rate-limit', status, retryAfter(headers) ?? RATE_LIMIT_PAUSE);
  const timedOut = code === null;
  if (timedOut || (status ?? 0) >= 500 || NO_CONNECTION.test(stderr))
    return new GitHubError(message, 'outage', status, retryAfter(headers));
  return new GitHubError(message, 'refusal', status);
}

/** What git says when the server or the network fails. It starts a line, unlike most of what a project's hook prints. */
const GIT_OUTAGES = [
  /^(?:fatal|error): .*(?:returned error:|RPC failed; HTTP) (?:5\d\d|429)/m,
  /^(?:fatal|error|ssh): .*(?:Could not resolve host|Failed to connect|Empty reply|timed out|Connection (?:reset|refused))/m,
  /^remote: (?:Internal Server Error|fatal error in commit_refs)/m,
  /^(?:kex_exchange_identification|Connection (?:closed|reset) by )/m,
];

/** The error as GitHub's, if it is one. That takes in a git command that could not reach the remote. */
export function asGitHubError(error: unknown): GitHubError | undefined {
  if (error instanceof GitHubError) return error;
  const isOutage = error instanceof GitFailure && GIT_OUTAGES.some((pattern) => pattern.test(error.stderr));
  return isOutage ? new GitHubError(error.message, 'outage') : undefined;
}

/** For `catch`: gives a fallback where GitHub refuses with one of these statuses. */
export const ifRefused =
  <T>(statuses: number[], fallback: T) =>
  (error: unknown): T => {
    if (error instanceof GitHubError && error.kind === 'refusal' && statuses.includes(error.status ?? 0))
      return fallback;
    throw error;
  };

function retryAfter(headers: Headers): number | undefined {
  const seconds = Number(headers['retry-after']);
  if (seconds >= 0) return seconds * 1000;
  const reset = Number(headers['x-ratelimit-reset']) * 1000;
  if (headers['x-ratelimit-remaining'] !== '0' || !reset) return undefined;
  // The reset is a time on GitHub's clock, which may differ from ours.
  return reset - (Date.parse(headers.date ?? '') || Date.now());
}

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
