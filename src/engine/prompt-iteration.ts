// One headless iteration: compacts if asked, prompts an agent, and keeps trying if that fails.

import { awakeClock } from '../base/clock.js';
import { takeBaseline } from '../checks/baseline.js';
import { failedRun } from '../hosts/failures.js';
import type { Agent, Listener, OpenAgent } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import { limitReached } from '../loop/limits.js';
import { type Loop, update } from '../loop/loop.js';
import type { AgentTry } from '../loop/retries.js';
import { tick, withNotices } from '../loop/transitions.js';
import { milliseconds } from '../loop/values.js';
import { probe } from '../sandbox/probe.js';
import { stillDrives, stillOwns, whileDriving, whileOwning } from '../store/driven.js';
import { readLoop } from '../store/read.js';
import { agentsOf, budgetOf, nameOf, type OpenAgents } from './agents.js';
import type { Denials } from './denials.js';
import { type DriverEvents, watchLoop } from './driver.js';
import { accountFor, conversationOf, type IterationRun, promptAgent } from './prompt-agent.js';
import { retryHost } from './retry-host.js';
import { type Emit, showNotices } from './run-events.js';

export interface IterationContext {
  agents: OpenAgents;
  denials: Denials;
  driver: DriverEvents;
  emit: Emit;
}

const BROKE_OFF = 'The last try at this iteration broke off, and its changes are still in the files.';

export async function runIteration(
  loop: Loop,
  { agents, denials, driver, emit }: IterationContext,
): Promise<IterationRun> {
  let isWorking = false;
  let needsCompacting = loop.settings.context === 'compact' && loop.phase === 'between';
  // A pause lets the iteration in hand finish. A cancel or a takeover does not.
  const mayFinish = (now: Loop) => isWorking && stillOwns(loop, now) && now.status === 'paused';
  const budget = new Budget();
  const isWanted = (now: Loop) => (stillDrives(loop, now) || mayFinish(now)) && !budget.isSpent(now);
  const { signal, stop, look } = watchLoop(loop, driver, isWanted);
  const listener: Listener = {
    signal,
    timeout: milliseconds(loop.settings.iteration_timeout),
    onTokens(tokens) {
      budget.report(tokens);
      if (loop.settings.max_tokens) look();
    },
    onSpawn: (job) => whileOwning(loop, (now) => update(now, { owner: { job } })),
  };

  async function work(agent: Agent, previous: AgentTry | undefined): Promise<IterationRun> {
    const broken = agent.policy && loop.iteration > 0 && (await probe(agent.policy, loop.folder));
    if (broken)
      return {
        ...failedRun({ kind: 'fatal', detail: `The sandbox has stopped working: ${broken}.`, isDeliberate: true }),
        agent,
      };
    const open = await agents.get(agent, loop.folder);
    const failedCompaction = needsCompacting ? await compact(readLoop(loop), agent, open, listener) : undefined;
    if (failedCompaction) return failedCompaction;
    needsCompacting = false;
    const permissions = hostNamed(agent.host).describePermissions(agent, loop.folder);
    const now = readLoop(loop);
    const remarks = [...denials.remarks(agent), permissions, ...remarksOnRetry(now, agent, previous)];
    isWorking = true;
    const run = await promptAgent(now, open, { agent, remarks, listener, emit });
    isWorking = false;
    return run;
  }

  async function attempt(agent: Agent, previous: AgentTry | undefined): Promise<IterationRun> {
    const run = await work(agent, previous);
    // The run that ends the iteration is accounted for with that end, in one write.
    if (run.failure) whileOwning(loop, (now) => accountFor(now, run));
    budget.close();
    return run;
  }

  try {
    await takeBaseline(loop, signal, (text) => emit({ type: 'wait', text }));
    return await retryHost(
      loop,
      { agents: agentsOf(loop), lastAgent: loop.work.last?.agent, attempt },
      {
        signal,
        onWait: (text) => reportWait(loop, text, emit),
        onSwitch: (text) => reportSwitch(loop, text, emit),
        isWanted: () => wantsWork(loop),
      },
    );
  } finally {
    budget.close();
    stop();
  }
}

/** Returns the run only if it failed. */
async function compact(
  loop: Loop,
  agent: Agent,
  open: OpenAgent,
  listener: Listener,
): Promise<IterationRun | undefined> {
  const memory = conversationOf(loop, agent);
  if (!memory || !open.compact) return undefined;
  const run = { ...(await open.compact({ memory, budget: budgetOf(loop) }, listener)), agent };
  if (run.failure) return { ...run, delivered: false };
  whileOwning(loop, (now) => accountFor(now, run));
  return undefined;
}

/** A new conversation does not know that the iteration has begun. */
function remarksOnRetry({ phase }: Loop, agent: Agent, previous: AgentTry | undefined): string[] {
  if (previous?.kind === 'bad-conversation') return [`${BROKE_OFF} Keep replies and tool output short.`];
  return previous && previous.agent !== nameOf(agent) && phase === 'working' ? [BROKE_OFF] : [];
}

function reportWait(loop: Loop, text: string, emit: Emit): void {
  const detail = readLoop(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
  whileDriving(loop, (now) => ({ ...now, detail }));
  emit({ type: 'wait', text: detail });
}

function reportSwitch(loop: Loop, notice: string, emit: Emit): void {
  const told = whileOwning(loop, (now) => withNotices(now, [notice]));
  showNotices(told, emit);
}

function wantsWork(loop: Loop): boolean {
  const now = readLoop(loop);
  return stillDrives(loop, now) && !limitReached(now);
}

/** The tokens of each run that is under way in this process, which all workers of a loop share. */
const unstored = new Map<Budget, number>();

/** Holds the limits on time and tokens while an agent is at work. What it spends is stored only once it has stopped. */
class Budget {
  report(tokens: number): void {
    unstored.set(this, tokens);
  }

  /** Call it once the run's tokens are stored. */
  close(): void {
    unstored.delete(this);
  }

  isSpent(loop: Loop): boolean {
    const tokens = [...unstored.values()].reduce((sum, each) => sum + each, loop.usage.tokens);
    const limits = { max_iterations: 0, max_cost: null };
    return limitReached(update(tick(loop, awakeClock()), { settings: limits, usage: { tokens } })) !== undefined;
  }
}
