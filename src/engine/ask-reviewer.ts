// Puts a gate's question to a read-only agent, within what the cost limit has left.
import type { Supervision } from '../base/job.js';
import type { Agent, Provider, Run } from '../hosts/host.js';
import type { ReviewRequest } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import { readLoop } from '../store/read.js';
import { budgetOf, OpenAgents, reviewersOf } from './agents.js';
import { type AgentRun, type RetryEvents, retryHost } from './retry-host.js';

type ReviewEvents = Omit<RetryEvents, 'isWanted'> & Pick<Supervision, 'onSpawn'> & { onRun(run: Run): void };

const TIMEOUT_MS = 30 * 60_000;

/** Returns nothing if the cost limit was reached before there was an answer. */
export async function askReviewer(
  loop: Loop,
  request: ReviewRequest,
  provider: Provider | undefined,
  events: ReviewEvents,
): Promise<Run | undefined> {
  const budget = () => budgetOf(readLoop(loop));
  const isWanted = () => budget() !== 0;
  if (!isWanted()) return undefined;

  const opened = new OpenAgents();
  const listener = { signal: events.signal, onSpawn: events.onSpawn, timeout: TIMEOUT_MS };
  async function attempt(agent: Agent): Promise<AgentRun> {
    const reviewer = await opened.get(agent, loop.folder);
    const run = await reviewer.prompt({ ...request, budget: budget() }, listener);
    events.onRun(run);
    return { ...run, agent };
  }

  try {
    const run = await retryHost(loop, { agents: reviewersOf(loop, provider), attempt }, { ...events, isWanted });
    return run.answer === undefined && !isWanted() ? undefined : run;
  } finally {
    await opened.close();
  }
}
