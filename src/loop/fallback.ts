// Which of a loop's agents gets the next try, and when.
import { type Loop, update } from './loop.js';
import { type FailedTry, isLimit, LONGEST_WAIT_MS, nextTry } from './retries.js';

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
