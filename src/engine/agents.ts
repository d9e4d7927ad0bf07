// The agents that a loop's settings describe.

import { variablesOf } from '../checks/site.js';
import type { Agent, OpenAgent, Provider } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import { hostOf, splitAgent } from '../loop/agent-name.js';
import { goalOf } from '../loop/claims.js';
import { hasRunner, type Loop } from '../loop/loop.js';
import { isEscalated } from '../loop/tasks.js';
import { policyOf } from '../sandbox/policy.js';

export const mainAgentOf = (loop: Loop): Agent => agentNamed(loop.settings.host, loop);

/** The worker, and then each fallback. For a task that has been escalated, the worker is the stronger agent. */
export function agentsOf(loop: Loop): Agent[] {
  const { host, escalate, fallback } = loop.settings;
  const worker = escalate && isEscalated(loop) ? escalate : host;
  return [...new Set([worker, ...fallback])].map((name) => agentNamed(name, loop));
}

/**
 * Unless one is named, the reviewer reaches the same model as the worker, and falls back as the worker does.
 * In a conversation, that model is the conversation's `provider`.
 */
export function reviewersOf(loop: Loop, provider?: Provider): Agent[] {
  return unconfinedReviewers(loop, provider).map((agent) => ({
    ...agent,
    commands: [],
    policy: undefined,
    readOnly: true,
  }));
}

export const nameOf = ({ host, model }: Agent): string => (model ? `${host}:${model}` : host);

/** The dollars that `--max-cost` has left, if it applies. A conversation reports no cost, so there it does not. */
export function budgetOf(loop: Loop): number | undefined {
  const { max_cost } = loop.settings;
  if (!max_cost || !hasRunner(loop)) return undefined;
  const left = Math.max(max_cost - loop.usage.cost, 0);
  // A reviewer is allotted nothing, and may use what is left even while other workers spend their shares of it.
  return loop.worker?.allowance ? Math.min(loop.worker.allowance, left) : left;
}

function unconfinedReviewers(loop: Loop, provider: Provider | undefined): Agent[] {
  const worker = { ...mainAgentOf(loop), ...provider };
  if (!loop.settings.reviewer) return hasRunner(loop) ? agentsOf(loop) : [worker];
  const named = agentNamed(loop.settings.reviewer, loop);
  return [named.host === worker.host ? { ...named, args: worker.args } : named];
}

/** The person's arguments are for the loop's own host, and reach no other. */
export function agentNamed(name: string, loop: Loop): Agent {
  const { settings } = loop;
  const { host, model } = splitAgent(name);
  const args = host === hostOf(settings.host) ? settings.host_args : [];
  const allChecks = settings.verify.map(({ run }) => run).concat(goalOf(settings)?.command ?? []);
  const mayCommit = settings.allow.some((pattern) =>
    /^(?:git\b(?! (?:diff|log|status|show|blame|grep)\b)|\*$)/.test(pattern),
  );
  const policy = policyOf(loop, { commits: mayCommit && !settings.write_plan });
  const tools =
    policy || settings.write_plan
      ? []
      : [...allChecks.filter((check) => !/[;&|<>*\n]/.test(check)).map((check) => `${check} *`), ...loop.tools];
  const commands = [...new Set([...allChecks, ...tools, ...settings.allow])];
  const checks = allChecks.filter((check) => !settings.allow.includes(check));
  return {
    host,
    model,
    args,
    commands,
    checks,
    policy,
    plan: planOf(loop),
    onlyFile: settings.write_plan ?? undefined,
    readOnly: false,
    env: variablesOf(loop),
  };
}

/** In a parallel loop each worker marks a copy, and no agent the plan itself. */
function planOf({ settings, worker }: Loop): string | undefined {
  return settings.parallel > 1 && !worker ? undefined : (settings.plan ?? undefined);
}

/** Opens each agent once for each folder, when it is first needed. */
export class OpenAgents {
  private readonly opened = new Map<string, Promise<OpenAgent>>();

  get(agent: Agent, folder: string): Promise<OpenAgent> {
    const key = JSON.stringify([agent, folder]);
    const opening = this.opened.get(key) ?? open(agent, folder);
    this.opened.set(key, opening);
    return opening;
  }

  /** One that failed to open has told its caller so, and must not keep the others from closing. */
  async close(): Promise<void> {
    const all = [...this.opened.values()];
    this.opened.clear();
    await Promise.allSettled(all.map(async (opening) => (await opening).close()));
  }
}

const open = async (agent: Agent, folder: string): Promise<OpenAgent> => hostNamed(agent.host).open(agent, folder);
