// Tries headless agents until one answers. It retries what tends to pass, falls back to the next agent, and waits out
// a usage limit when none is left.

import { sleepUntil } from '../base/clock.js';
import { clockTime } from '../base/text.js';
import { failedRun } from '../hosts/failures.js';
import type { Agent, Run } from '../hosts/host.js';
import { type Loop, update } from '../loop/loop.js';
import { type AgentTry, type Choice, chooseAgent, withAnswer, withFailure } from '../loop/retries.js';
import { whileOwning } from '../store/driven.js';
import { readLoop } from '../store/read.js';
import { updateLoop } from '../store/write.js';
import { nameOf } from './agents.js';

export interface RetryEvents {
  signal: AbortSignal;

  onWait(detail: string): void;
  /** Another agent is about to be tried. */
  onSwitch(notice: string): void;
  /** Asked before each further try. */
  isWanted(): boolean;
}

export interface Attempts {
  /** In the order of preference. */
  agents: Agent[];
  /** The name of the one that answered last time. */
  lastAgent?: string;
  attempt(agent: Agent, previous: AgentTry | undefined): Promise<AgentRun>;
}

/** A run, and the agent that made it. */
export type AgentRun = Run & { agent: Agent };

/** Returns the last run. */
export async function retryHost(
  loop: Loop,
  { agents, lastAgent, attempt }: Attempts,
  events: RetryEvents,
): Promise<AgentRun> {
  const names = agents.map(nameOf);
  const goesOn = () => !events.signal.aborted && events.isWanted();
  const tries: AgentTry[] = [];
  let agent = agents.find((each) => nameOf(each) === lastAgent) ?? (agents[0] as Agent);
  let run: AgentRun | undefined;
  do {
    const now = readLoop(loop);
    const choice = chooseAgent(now, names, tries, Date.now());
    if (!choice) break;
    if (choice.at > Date.now()) {
      await waitFor(choice, now, tries, events);
      continue;
    }
    if (choice.agent !== nameOf(agent)) events.onSwitch(switchNotice(now, names, nameOf(agent), choice.agent));
    agent = agents[names.indexOf(choice.agent)] as Agent;

    const began = Date.now();
    run = await attempt(agent, tries.at(-1));

    if (!run.failure && now.unavailable[choice.agent])
      whileOwning(loop, (current) => withAnswer(current, choice.agent, began));
    if (!run.failure || run.failure.isDeliberate || !goesOn()) break;
    tries.push({ ...run.failure, agent: choice.agent, at: Date.now() });
    whileOwning(loop, (current) => withFailure(current, tries));
  } while (goesOn());
  return run ?? { ...untried(readLoop(loop), agent), agent };
}

async function waitFor({ agent, at }: Choice, loop: Loop, tries: AgentTry[], events: RetryEvents): Promise<void> {
  const failure = tries.findLast((each) => each.agent === agent);
  const mark = loop.unavailable[agent];
  const isLimited = mark !== undefined && mark.earliest >= at;
  const detail = isLimited ? mark.detail : failure?.detail;
  const who = loop.settings.fallback.length > 0 ? ` ${agent}` : '';
  const how = failure?.kind === 'bad-conversation' ? ', in a new conversation' : '';
  events.onWait(`${detail} Trying${who} again at ${clockTime(at)}${how}.`);
  // Waiting on the host is not running time: the clock stops until the next change.
  const hold = loop.worker && isLimited ? { worker: { limited_until: at } } : {};
  updateLoop(loop, (current) => update(current, { usage: { clock: 0 }, ...hold }));
  await sleepUntil(at, events.signal);
}

function switchNotice({ unavailable }: Loop, names: string[], from: string, to: string): string {
  if (names.indexOf(to) < names.indexOf(from)) return `Handing back to ${to}.`;
  const mark = unavailable[from];
  const why = mark ? ` ${mark.detail} Ralph hands back after ${clockTime(mark.until)}.` : '';
  return `${to} takes over from ${from}.${why}`;
}

/** Another worker, or the reviewer, has met the limit already. */
function untried({ unavailable }: Loop, agent: Agent): Run {
  return failedRun({ kind: 'usage-limit', detail: unavailable[nameOf(agent)]?.detail ?? 'No agent is available.' });
}
