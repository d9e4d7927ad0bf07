// The agents that a loop's settings describe.

import type { Agent, Provider } from '../hosts/host.js';
import { goalOf } from '../loop/goal.js';
import { hasRunner, type Loop, workerEnvironment } from '../loop/loop.js';

export function workerOf(loop: Loop): Agent {
  const { settings } = loop;
  const commands = settings.verify.map(({ run }) => run).concat(goalOf(settings)?.command ?? []);
  return { host: settings.host, args: settings.host_args, commands, readOnly: false, env: workerEnvironment(loop) };
}

/** It reaches the same model as the worker. In a conversation, that is the conversation's `provider`. */
export function reviewerOf(loop: Loop, provider?: Provider): Agent {
  return { ...workerOf(loop), ...provider, commands: [], readOnly: true };
}

/** The dollars that `--max-cost` has left, if it applies. A conversation reports no cost, so there it does not. */
export function budgetOf(loop: Loop): number | undefined {
  const { max_cost } = loop.settings;
  if (!max_cost || !hasRunner(loop)) return undefined;
  const left = Math.max(max_cost - loop.usage.cost, 0);
  // The reviewer comes when no other agent is at work, and is allotted nothing.
  return loop.worker?.allowance ? Math.min(loop.worker.allowance, left) : left;
}
