// The host for every agent that speaks the Agent Client Protocol. A profile holds what differs between them.

import { span } from '../../base/text.js';
import { describePolicy } from '../../sandbox/confine.js';
import type { Agent, Billing, Host, OpenAgent } from '../host.js';
import { locate } from '../program.js';
import { AcpAgent } from './agent.js';
import { diagnose, openReviewer } from './child.js';
import { permissionOptionIn } from './command.js';
import { silenceLimit } from './limits.js';
import { describePermissions, planProblem, policyFor } from './permissions/policy.js';
import type { Profile } from './profile.js';
import { profileOf } from './profiles.js';

export function acpHost(name: string): Host {
  const profile = profileOf(name);
  return {
    name,
    reportsCost: profile.reportsCost === true,
    canCompact: false,
    agentCommits: false,
    open: (agent, folder) => open(profile, agent, folder),
    billing: async (agent, folder) => billing(profile, agent, folder),
    warnings: (agent, folder) => warnings(profile, agent, folder),
    describePermissions: (agent, folder) =>
      agent.policy && !agent.onlyFile ? describePolicy(agent.policy, folder) : describePermissions(agent),
    hasOwnSandbox: () => false,
    ensureReachableFromHook: (folder) => void locate(profile.program, folder),
    async tryOpening(agent, folder) {
      const session = (await diagnose(profile, agent, folder)).at(-1);
      return session?.ok ? undefined : session?.text;
    },
    diagnose: (folder) => diagnose(profile, { host: name, args: [], commands: [], readOnly: false }, folder),
  };
}

async function open(profile: Profile, agent: Agent, folder: string): Promise<OpenAgent> {
  if (agent.readOnly) return openReviewer(profile, agent, folder);
  return new AcpAgent(profile, agent, folder, await policyFor(profile, agent, folder));
}

function billing({ program, keys, payer }: Profile, agent: Agent, folder: string): Billing {
  locate(program, folder);
  const key = keys.find((name) => agent.env?.[name] ?? process.env[name]);
  if (!key) return payer;
  return { text: `The key in ${key} pays for this, unless ${program.label} is set to another login.`, metered: true };
}

function warnings(profile: Profile, agent: Agent, folder: string): string[] {
  const { label } = profile.program;
  const cost = profile.reportsCost ? 'gives its cost only when a turn ends' : 'reports no cost';
  const lines = [
    `${label} ${cost}, and its tokens are a lower bound: ${profile.tokenGap}.`,
    `If it is silent for ${span(silenceLimit())} with no tool running, Ralph cancels the turn and tries again.`,
  ];
  const because = unaskedBecause(profile, agent, folder);
  if (because) lines.push(`Warning: ${label} may act without asking Ralph, since ${because}.`);
  const warning = profile.warning?.(agent, folder);
  if (warning) lines.push(`Warning: ${warning}`);
  const problem = planProblem(agent, folder);
  if (problem)
    lines.push(`Warning: ${label} may not mark the plan, since ${problem}. Move it to .ralph/ in this folder.`);
  return lines;
}

function unaskedBecause(profile: Profile, agent: Agent, folder: string): string | undefined {
  // A reviewer that Ralph knows has no tools that write, whatever its settings say.
  if (agent.readOnly && (profile.reviewer.args || profile.reviewer.env)) return undefined;
  const option = permissionOptionIn(profile, agent.args);
  return option ? `you gave it ${option}` : profile.unaskedBecause?.(agent, folder);
}
