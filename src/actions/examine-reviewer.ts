// A reviewer is first asked when the work is done. That it cannot be reached must not come out only then.
import { Refusal } from '../base/errors.js';
import { reviewersOf } from '../engine/agents.js';
import type { Agent, Billing } from '../hosts/host.js';
import { hostName, hostNamed } from '../hosts/list.js';
import type { Caller } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { ensureReportsCost } from './billing.js';
import { driverOf } from './ownership.js';

/** Returns what the person should know about a reviewer that they have named. */
export async function examineReviewer(caller: Caller, loop: Loop): Promise<string[]> {
  const { reviewer, max_cost } = loop.settings;
  if (!reviewer) return [];
  hostName(reviewer, '--reviewer');
  const driver = driverOf(caller);
  const agent = reviewersOf(loop)[0] as Agent;
  const hasCostLimit = max_cost && driver.kind === 'runner' && (await hostNamed(driver.host)).reportsCost;
  if (hasCostLimit) await ensureReportsCost(agent, '--reviewer');

  try {
    const { text } = await ensureReachable(agent, loop.folder);
    const warnings = (await hostNamed(agent.host)).warnings(agent, loop.folder);
    return [text, ...warnings].map((notice) => `Reviewer ${reviewer}: ${notice}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`The reviewer ${reviewer} cannot be reached. ${error.message}`);
  }
}

/** No model is asked, so a key or a model's name that the provider rejects goes unnoticed. */
async function ensureReachable(agent: Agent, folder: string): Promise<Billing> {
  const host = await hostNamed(agent.host);
  const billing = await host.billing(agent, folder);
  const problem = billing.loginProblem ?? (await host.tryOpening?.(agent, folder));
  if (problem) throw new Refusal(problem);
  return billing;
}
