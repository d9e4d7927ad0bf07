// What the runner says at the start about its host: who pays, and what would keep the agent from working.
import { Refusal } from '../base/errors.js';
import { workerOf } from '../engine/agents.js';
import type { Billing, Host } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import type { Caller } from '../loop/caller.js';
import { type Loop, update } from '../loop/loop.js';
import type { Settings } from '../loop/options.js';
import { driverOf } from './ownership.js';

export interface HostReport {
  notices: string[];
  /** What to do about a login that the host says it lacks. */
  loginProblem?: string;
}

/** Refuses a host that cannot run, so ask before the loop starts. A conversation's host is running already. */
export async function examineHost(caller: Caller, loop: Loop): Promise<HostReport> {
  const driver = driverOf(caller);
  if (driver.kind !== 'runner') return { notices: [] };
  const agent = workerOf(update(loop, { settings: { host: driver.host } }));
  const host = await hostNamed(agent.host);
  if (loop.settings.context === 'compact' && !host.canCompact) {
    throw new Refusal('This host cannot compact a conversation. Use --context fresh or --context keep.');
  }
  const warnings = host.warnings(agent, loop.folder);
  const billing = await host.billing(agent, loop.folder);
  return { notices: [...billingLines(host, billing, loop.settings), ...warnings], loginProblem: billing.loginProblem };
}

function billingLines(host: Host, billing: Billing, { max_cost, max_tokens }: Settings): string[] {
  const { text, metered, hasExtraUsage } = billing;
  if (hasExtraUsage && max_cost) {
    return [
      text,
      `Past its limit it goes on with extra usage, if you have that on, until the loop has cost $${max_cost}.`,
    ];
  }
  if (hasExtraUsage)
    return [text, 'At its limit Ralph waits for the reset, and goes on with extra usage only if you give --max-cost.'];
  const [flag, limit] = host.reportsCost ? ['--max-cost', max_cost] : ['--max-tokens', max_tokens];
  return [metered && !limit ? `${text} Warning: no ${flag} limits what it spends.` : text];
}
