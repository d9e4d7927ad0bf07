// Who pays for an agent, and whether the loop's limits can hold it.
import { Refusal } from '../base/errors.js';
import { agentsOf, nameOf, reviewersOf } from '../engine/agents.js';
import type { Agent, Billing } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import type { Loop } from '../loop/loop.js';
import type { Settings } from '../loop/options.js';

export function billingLines(
  { text, metered, hasExtraUsage }: Billing,
  settings: Settings,
  hasCost: boolean,
): string[] {
  if (hasExtraUsage) return [text, atItsLimit(settings)];
  const [flag, limit] = hasCost ? ['--max-cost', settings.max_cost] : ['--max-tokens', settings.max_tokens];
  return [metered && !limit ? `${text} Warning: no ${flag} limits what it spends.` : text];
}

/** Only then is --max-cost accepted, and so worth suggesting. */
export async function allReportCost(loop: Loop): Promise<boolean> {
  const agents = [...agentsOf(loop), ...reviewersOf(loop)];
  // A name that is no host's has a refusal of its own.
  const hosts = await Promise.allSettled(agents.map(async ({ host }) => hostNamed(host)));
  return hosts.every((host) => host.status === 'rejected' || host.value.reportsCost);
}

/** What this agent spent would not count, so the loop could pass its cost limit unseen. */
export async function ensureReportsCost(agent: Agent, flag: string): Promise<void> {
  if ((await hostNamed(agent.host)).reportsCost) return;
  throw new Refusal(
    `${flag} ${nameOf(agent)} reports no cost, so the cost limit cannot be kept. Use --max-tokens instead, with --max-cost 0, or another agent.`,
  );
}

function atItsLimit({ max_cost, fallback }: Settings): string {
  if (max_cost)
    return `Past its limit it goes on with extra usage, if you have that on, until the loop has cost $${max_cost}.`;
  const action = fallback.length > 0 ? 'falls back or waits' : 'waits for the reset';
  return `At its limit Ralph ${action}, and goes on with extra usage only if you give --max-cost.`;
}
