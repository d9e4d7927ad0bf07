// How long Ralph keeps trying a host that fails.

import { type Loop, update } from './loop.js';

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

const isLimit = ({ kind }: Failure): boolean => kind === 'usage-limit' || kind === 'rate-limit';

/** When to try again after these failures in a row, or undefined if it is time to give up. */
export function nextTry(failedTries: FailedTry[]): number | undefined {
  const [first, last] = [failedTries[0], failedTries.at(-1)];
  if (!first || !last) return undefined;
  const tries = failedTries.filter(({ kind }) => kind === last.kind).length;
  const backoff = last.at + Math.min(1000 * 2 ** (tries - 1), 300_000);
  const time = Math.max(backoff, (last.resetsAt ?? 0) + 1000);
  return tries < MOST_TRIES[last.kind] && time - first.at <= LONGEST_WAIT_MS ? time : undefined;
}

// Which of a loop's agents gets the next try, and when.

export type AgentTry = FailedTry & { agent: string };

export interface Choice {
  agent: string;
  /** In milliseconds since 1970. */
  at: number;
}

/** How long another agent stands in for one that has named no time to come back. */
export const HAND_BACK_MINUTES = 15;
export const FAILURES_IN_A_ROW = 3;

/** The first of `agents` that is available, or else the one that can be tried soonest. Nothing if all are given up. */
export function chooseAgent(loop: Loop, agents: string[], tries: AgentTry[], now: number): Choice | undefined {
  const { unavailable } = loop;
  const choices = agents.flatMap((agent) => {
    const own = triesOf(agent, tries);
    const retry = own.length > 0 ? nextTry(own) : now;
    if (retry === undefined) return [];
    const at = Math.max(retry, unavailable[agent]?.earliest ?? 0);
    return at - now <= LONGEST_WAIT_MS ? [{ agent, at }] : [];
  });
  const available = choices.find(({ agent }) => (unavailable[agent]?.until ?? 0) <= now);
  return available ?? choices.sort((a, b) => a.at - b.at)[0];
}

/** Marks the agent of the last try as unavailable, if its failures call for that. */
export function withFailure(loop: Loop, tries: AgentTry[]): Loop {
  const last = tries.at(-1);
  if (!last) return loop;
  const own = triesOf(last.agent, tries);
  const retry = nextTry(own);
  if (!isLimit(last) && own.length < FAILURES_IN_A_ROW && retry !== undefined) return loop;

  // A reset that is already past says nothing about when the limit will lift.
  const reset = last.resetsAt && last.resetsAt > last.at ? last.resetsAt + 1000 : undefined;
  const until = reset ?? last.at + HAND_BACK_MINUTES * 60_000;
  const earliest = reset ?? (isLimit(last) && retry ? retry : last.at);
  return update(loop, { unavailable: { ...loop.unavailable, [last.agent]: { detail: last.detail, until, earliest } } });
}

/** The agent has answered. A try that began before another worker met a limit does not show that the limit is over. */
export function withAnswer(loop: Loop, agent: string, began: number): Loop {
  const { [agent]: mark, ...others } = loop.unavailable;
  return mark && mark.earliest <= began ? update(loop, { unavailable: others }) : loop;
}

const triesOf = (agent: string, tries: AgentTry[]): AgentTry[] => tries.filter((each) => each.agent === agent);
