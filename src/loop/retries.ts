// How long Ralph keeps trying a host that fails.
export interface Failure {
  /**
   * `rate-limit` is too many requests for now, `transient` overload or the network, `bad-conversation` what only a new conversation can cure, `crash` a host
   * that died, and `fatal` what no retry can cure.
   */
  kind: 'usage-limit' | 'rate-limit' | 'transient' | 'bad-conversation' | 'crash' | 'timeout' | 'auth' | 'fatal';
  detail: string;
  /** When a usage limit resets, in milliseconds since 1970. */
  resetsAt?: number;
  /** The person's own setup kept the prompt from the model, so no fallback may take it to another. */
  isDeliberate?: boolean;
}

export type FailedTry = Failure & { at: number };

export const LONGEST_WAIT_MS = 12 * 36e5;

const MOST_TRIES: Record<Failure['kind'], number> = {
  'usage-limit': Infinity,
  'rate-limit': 20,
  transient: 20,
  'bad-conversation': 3,
  crash: 3,
  timeout: 2,
  auth: 1,
  fatal: 1,
};

export const isLimit = ({ kind }: Failure): boolean => kind === 'usage-limit' || kind === 'rate-limit';

/** When to try again after these failures in a row, or undefined if it is time to give up. */
export function nextTry(failedTries: FailedTry[]): number | undefined {
  const [first, last] = [failedTries[0], failedTries.at(-1)];
  if (!first || !last) return undefined;
  const tries = failedTries.filter(({ kind }) => kind === last.kind).length;
  const backoff = last.at + Math.min(1000 * 2 ** (tries - 1), 300_000);
  const time = Math.max(backoff, (last.resetsAt ?? 0) + 1000);
  return tries < MOST_TRIES[last.kind] && time - first.at <= LONGEST_WAIT_MS ? time : undefined;
}
