// What a start says about the loop's agents: who pays for each, and what would keep one from working.

import { type Attempt, stopAtFailure } from '../base/attempt.js';
import { Refusal } from '../base/errors.js';
import { plural } from '../base/text.js';
import { agentNamed, agentsOf, nameOf, reviewersOf } from '../engine/agents.js';
import type { Agent, Billing } from '../hosts/host.js';
import { hostName, hostNamed } from '../hosts/list.js';
import { agentOn } from '../loop/agent-name.js';
import type { Caller } from '../loop/caller.js';
import { type Loop, update } from '../loop/loop.js';
import type { Settings } from '../loop/options.js';
import { FAILURES_IN_A_ROW, HAND_BACK_MINUTES } from '../loop/retries.js';
import { driverOf } from './ownership.js';

export interface HostReport {
  notices: string[];
  /** What to do about a login that a host says it lacks. */
  loginProblem?: string;
}

const FALLBACK_RULE =
  `At a usage or rate limit, or after ${FAILURES_IN_A_ROW} failures in a row, a fallback takes over and is sent your code. ` +
  `Ralph hands back after the reset, or after ${HAND_BACK_MINUTES} minutes if none is given.`;

/** Refuses an agent that cannot run, so ask before the loop starts. A conversation's host is running already. */
export async function examineHost(
  caller: Caller,
  wish: Loop,
  attempt = stopAtFailure,
  dryRun = false,
): Promise<HostReport> {
  const { host, kind } = driverOf(caller);
  const loop = update(wish, { settings: { host: agentOn(host, wish.settings.host) } });
  const reports = kind === 'runner' ? ((await attempt(() => examineAgents(loop, attempt, dryRun))) ?? []) : [];
  const reviewer = (await attempt(() => examineReviewer(caller, loop))) ?? [];
  return {
    notices: [...reports.flatMap(({ notices }) => notices), ...reviewer],
    loginProblem: reports.flatMap(({ loginProblem }) => loginProblem ?? []).join(' ') || undefined,
  };
}

async function examineAgents(loop: Loop, attempt: Attempt, dryRun: boolean): Promise<HostReport[]> {
  for (const name of loop.settings.fallback) hostName(name, '--fallback');
  const [worker, ...fallbacks] = agentsOf(loop) as [Agent, ...Agent[]];
  const host = hostNamed(worker.host);
  await attempt(() => {
    if (loop.settings.context === 'compact' && !host.canCompact)
      throw new Refusal('This host cannot compact a conversation. Use --context fresh or --context keep.');
  });
  const examine = async (agent: Agent, tryOpening: boolean): Promise<HostReport> =>
    (await attempt(() => examineAgent(agent, loop, tryOpening))) ?? { notices: [] };
  const reports: HostReport[] = [await examine(worker, dryRun)];
  if (fallbacks.length > 0) reports.push({ notices: [FALLBACK_RULE] });

  for (const agent of fallbacks) {
    if (loop.settings.max_cost && host.reportsCost) await attempt(() => ensureReportsCost(agent, '--fallback'));
    const { notices, loginProblem } = await examine(agent, true);
    // The worker's own login is put to the test at once, but a fallback's only in the night.
    if (loginProblem) notices.push(`Warning: ${loginProblem}`);
    reports.push({ notices: notices.map((notice) => `Fallback ${nameOf(agent)}: ${notice}`), loginProblem });
  }
  if (loop.settings.escalate) reports.push({ notices: (await attempt(() => examineStronger(loop))) ?? [] });
  return reports;
}

async function examineStronger(loop: Loop): Promise<string[]> {
  const { escalate, plan, attempts, max_cost } = loop.settings;
  if (!plan || attempts === 0)
    throw new Refusal(
      '--escalate takes over a task that has used up its --attempts. It needs a plan, and attempts above 0.',
    );
  hostName(escalate as string, '--escalate');
  const agent = agentNamed(escalate as string, loop);
  if (max_cost) ensureReportsCost(agent, '--escalate');
  const { text } = await ensureReachable(agent, loop.folder);
  return [`A task that is stuck after ${plural(attempts, 'attempt')} goes to ${escalate}. ${text}`];
}

async function examineAgent(agent: Agent, loop: Loop, tryOpening: boolean): Promise<HostReport> {
  const { settings, folder } = loop;
  const host = hostNamed(agent.host);
  const warnings = host.warnings(agent, folder);
  const billing = await host.billing(agent, folder);
  const notices = [...billingLines(billing, settings, await allReportCost(loop)), ...warnings];
  if (settings.allow.length > 0) notices.push(...(host.limitsOfAllow?.(agent) ?? []));
  if (settings.context === 'compact' && !host.canCompact) {
    notices.push('It cannot compact a conversation, so it keeps its own as it is.');
  }
  const loginProblem = billing.loginProblem ?? (tryOpening ? await host.tryOpening?.(agent, folder) : undefined);
  return { notices, loginProblem };
}

/** Returns what the person should know about a reviewer that they have named. */
async function examineReviewer(caller: Caller, loop: Loop): Promise<string[]> {
  const { reviewer, max_cost } = loop.settings;
  if (!reviewer) return [];
  hostName(reviewer, '--reviewer');
  const driver = driverOf(caller);
  const agent = reviewersOf(loop)[0] as Agent;
  const hasCostLimit = max_cost && driver.kind === 'runner' && hostNamed(driver.host).reportsCost;
  if (hasCostLimit) ensureReportsCost(agent, '--reviewer');

  try {
    const { text } = await ensureReachable(agent, loop.folder);
    const warnings = hostNamed(agent.host).warnings(agent, loop.folder);
    return [text, ...warnings].map((notice) => `Reviewer ${reviewer}: ${notice}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`The reviewer ${reviewer} cannot be reached. ${error.message}`);
  }
}

/** No model is asked, so a key or a model's name that the provider rejects goes unnoticed. */
async function ensureReachable(agent: Agent, folder: string): Promise<Billing> {
  const host = hostNamed(agent.host);
  const billing = await host.billing(agent, folder);
  const problem = billing.loginProblem ?? (await host.tryOpening?.(agent, folder));
  if (problem) throw new Refusal(problem);
  return billing;
}

// Who pays for an agent, and whether the loop's limits can hold it.

function billingLines({ text, metered, hasExtraUsage }: Billing, settings: Settings, hasCost: boolean): string[] {
  if (hasExtraUsage) return [text, atItsLimit(settings)];
  const [flag, limit] = hasCost ? ['--max-cost', settings.max_cost] : ['--max-tokens', settings.max_tokens];
  return [metered && !limit ? `${text} Warning: no ${flag} limits what it spends.` : text];
}

/** Only then is --max-cost accepted, and so worth suggesting. */
async function allReportCost(loop: Loop): Promise<boolean> {
  const agents = [...agentsOf(loop), ...reviewersOf(loop)];
  // A name that is no host's has a refusal of its own.
  const hosts = await Promise.allSettled(agents.map(async ({ host }) => hostNamed(host)));
  return hosts.every((host) => host.status === 'rejected' || host.value.reportsCost);
}

/** What this agent spent would not count, so the loop could pass its cost limit unseen. */
function ensureReportsCost(agent: Agent, flag: string): void {
  if (hostNamed(agent.host).reportsCost) return;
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
