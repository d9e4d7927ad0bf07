// The agents that a loop's settings describe.
import type { Agent, Provider } from '../hosts/host.js';
import { hasRunner, type Loop } from '../loop/loop.js';

export function workerOf({ settings }: Loop): Agent {
  const commands = settings.verify.map(({ run }) => run);
  return { host: settings.host, args: settings.host_args, commands, readOnly: false };
}

/** It reaches the same model as the worker. In a conversation, that is the conversation's `provider`. */
export function reviewerOf(loop: Loop, provider?: Provider): Agent {
  return { ...workerOf(loop), ...provider, commands: [], readOnly: true };
}

/** The dollars that `--max-cost` has left, if it applies. A conversation reports no cost, so there it does not. */
export function budgetOf(loop: Loop): number | undefined {
  const { max_cost } = loop.settings;
  return max_cost && hasRunner(loop) ? Math.max(max_cost - loop.usage.cost, 0) : undefined;
}
