// What the host has denied the worker. A denial that it works around is harmless; one that stops it needs a person.
import { retyped } from '../base/shell.js';
import type { Denial } from '../hosts/host.js';
import { type Loop, latestSnapshot } from '../loop/loop.js';
import { interrupt } from './driver.js';

const IDLE_ITERATIONS = 2;
/** Where Ralph cannot follow the files, it cannot tell progress from none. */
const UNFOLLOWED_ITERATIONS = 3;

export class Denials {
  /** Those of each of the last few iterations, the newest last. */
  private recent: Denial[][] = [];

  add(denials: Denial[]): void {
    this.recent = [...this.recent, denials].slice(-UNFOLLOWED_ITERATIONS);
  }

  /** For the agent's note, so that it does not run into the same denial again. */
  remarks(permissions: string): string[] {
    const tools = new Set(this.recent.flat().map(({ tool }) => tool));
    if (tools.size === 0) return [];
    return [`The host denied ${[...tools].slice(-5).join(', ')}, and nobody is here to allow it. ${permissions}`];
  }

  pauseIfStuck(loop: Loop): Loop {
    const followsFiles = latestSnapshot(loop) !== null;
    if (loop.status !== 'running' || (followsFiles && loop.work.unchanged < IDLE_ITERATIONS)) return loop;
    const iterations = followsFiles ? IDLE_ITERATIONS : UNFOLLOWED_ITERATIONS;
    const denial = this.repeatedIn(iterations);
    if (!denial) return loop;
    // New arguments for the host replace the old ones.
    const resume = ['ralph resume', loop.id, '--', ...retyped(loop.settings.host_args), denial.allow].join(' ');
    return interrupt(
      loop,
      'permission',
      `The host denied ${denial.tool} in ${iterations} iterations in a row. To allow it: ${resume}`,
    );
  }

  private repeatedIn(iterations: number): Denial | undefined {
    const lists = this.recent.slice(-iterations);
    if (lists.length < iterations) return undefined;
    return lists[0]?.find(({ allow }) => lists.every((list) => list.some((other) => other.allow === allow)));
  }
}
