// What the runner says at the start about its host: who pays, and what would keep the agent from working.
import type { Agent, Billing, Host } from '../hosts/host.js';
import type { Settings } from '../loop/options.js';

/** Refuses a host that cannot run, so ask before the loop starts. The lines depend on the limits that it starts with. */
export async function examineHost(host: Host, agent: Agent, folder: string): Promise<(settings: Settings) => string[]> {
  const warnings = host.warnings(agent, folder);
  const billing = await host.billing(agent, folder);
  return (settings) => [...billingLines(host, billing, settings), ...warnings];
}

function billingLines(
  host: Host,
  { text, metered, hasExtraUsage }: Billing,
  { max_cost, max_tokens }: Settings,
): string[] {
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
