// Puts a gate's question to a read-only agent, within what the cost limit has left.
import type { Supervision } from '../base/job.js';
import type { Provider, Question, Run } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import type { Loop } from '../loop/loop.js';
import { readLoop } from '../store/read.js';
import { budgetOf, reviewerOf } from './agents.js';
import { type RetryEvents, retryHost } from './retry-host.js';

type ReviewEvents = Omit<RetryEvents, 'isWanted'> & Pick<Supervision, 'onSpawn'>;

const TIMEOUT_MS = 30 * 60_000;

/** Returns nothing if the cost limit was reached before there was an answer. */
export async function askReviewer(
  loop: Loop,
  question: Question,
  provider: Provider | undefined,
  events: ReviewEvents,
): Promise<Run | undefined> {
  const budget = () => budgetOf(readLoop(loop));
  const isWanted = () => budget() !== 0;
  if (!isWanted()) return undefined;

  const agent = reviewerOf(loop, provider);
  const reviewer = await (await hostNamed(agent.host)).open(agent, loop.folder);
  const listener = { signal: events.signal, onSpawn: events.onSpawn, timeout: TIMEOUT_MS };
  try {
    const attempt = () => reviewer.prompt({ ...question, budget: budget() }, listener);
    const run = await retryHost(loop, attempt, { ...events, isWanted });
    return run.answer === undefined && !isWanted() ? undefined : run;
  } finally {
    await reviewer.close();
  }
}
