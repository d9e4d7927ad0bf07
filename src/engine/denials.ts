// What the host has denied the worker. A denial that it works around is harmless; one that stops it needs a person.
import { retyped } from '../base/shell.js';
import type { Agent, Denial } from '../hosts/host.js';
import { hostOf } from '../loop/agent-name.js';
import { type Loop, latestSnapshot } from '../loop/loop.js';
import { nameOf } from './agents.js';
import { interrupt } from './driver.js';

const IDLE_ITERATIONS = 2;
/** Where Ralph cannot follow the files, it cannot tell progress from none. */
const UNFOLLOWED_ITERATIONS = 3;

export class Denials {
  /** The agent that worked last. What one host denies says nothing about another. */
  private agent: Agent | undefined;
  /** Those of each of its last few iterations, the newest last. */
  private recent: Denial[][] = [];

  add(agent: Agent, denials: Denial[]): void {
    this.recent = [...this.recentOn(agent), denials].slice(-UNFOLLOWED_ITERATIONS);
    this.agent = agent;
  }

  /** For the agent's note, so that it does not run into the same denial again. Each is told once. */
  remarks(agent: Agent): string[] {
    const [latest = [], ...earlier] = this.recentOn(agent)
      .toReversed()
      .map((denials) => denials.map(({ tool }) => tool));
    const tools = new Set(latest.filter((tool) => !earlier.flat().includes(tool)));
    if (tools.size === 0) return [];
    return [`The host denied ${[...tools].slice(-5).join(', ')}, and nobody is here to allow it.`];
  }

  pauseIfStuck(loop: Loop): Loop {
    const followsFiles = latestSnapshot(loop) !== null;
    if (loop.status !== 'running' || (followsFiles && loop.work.unchanged < IDLE_ITERATIONS)) return loop;
    const iterations = followsFiles ? IDLE_ITERATIONS : UNFOLLOWED_ITERATIONS;
    const denial = this.repeatedIn(iterations);
    if (!denial || !this.agent) return loop;
    const advice = adviceOn(denial, this.agent, loop);
    return interrupt(
      loop,
      'permission',
      `The host denied ${denial.tool} in ${iterations} iterations in a row. ${advice}`,
    );
  }

  private recentOn({ host }: Agent): Denial[][] {
    return this.agent?.host === host ? this.recent : [];
  }

  private repeatedIn(iterations: number): Denial | undefined {
    const lists = this.recent.slice(-iterations);
    if (lists.length < iterations) return undefined;
    return lists[0]?.find((denial) => lists.every((list) => list.some((other) => keyOf(other) === keyOf(denial))));
  }
}

const keyOf = ({ allow, tool }: Denial): string => allow || tool;

/** A resume replaces a list, so the command repeats what the loop has. */
function adviceOn({ allow, isHostOption }: Denial, agent: Agent, { id, settings }: Loop): string {
  if (!allow)
    return `No option allows that. Do it yourself, or tell the agent what to do instead, and then: ralph resume ${id}`;
  const words: string[] = [];
  if (isHostOption) {
    // The arguments after `--` go only to the loop's own host.
    if (agent.host !== hostOf(settings.host)) words.push('--host', nameOf(agent));
    words.push('--', ...agent.args);
  } else {
    const key = allow.startsWith('--open') ? 'open' : 'allow';
    words.push(...settings[key].flatMap((value) => [`--${key}`, value]));
  }
  return `To allow it: ${['ralph resume', id, ...retyped(words), allow].join(' ')}`;
}
