// The hosts. Each is loaded only for a loop that uses it, and its hooks without the rest, to keep the hook fast.

import { Refusal } from '../base/errors.js';
import { hostOf } from '../loop/agent-name.js';
import type * as Acp from './acp/host.js';
import type * as ClaudeHooks from './claude/hooks.js';
import type * as Claude from './claude/host.js';
import type * as CodexHooks from './codex/hooks.js';
import type * as Codex from './codex/host.js';
import type { HookProtocol } from './hooks.js';
import type { Host } from './host.js';

/** The first is the default. `shell` is a variable that the host sets for its agent's commands. */
const hosts = [
  {
    name: 'claude',
    shell: 'CLAUDECODE',
    session: 'CLAUDE_CODE_SESSION_ID',
    editsState: false,
    load: (): typeof Claude => require('./claude/host.js'),
    loadHooks: (): typeof ClaudeHooks => require('./claude/hooks.js'),
  },
  {
    name: 'codex',
    shell: 'CODEX_THREAD_ID',
    session: 'CODEX_THREAD_ID',
    editsState: true,
    load: (): typeof Codex => require('./codex/host.js'),
    loadHooks: (): typeof CodexHooks => require('./codex/hooks.js'),
  },
];

/** These run only headless, and each has a profile in acp/profiles.ts. Any other such agent is `acp:COMMAND`. */
const ACP_AGENTS = ['gemini', 'copilot', 'opencode', 'qwen'];

const speaksAcp = (name: string): boolean => ACP_AGENTS.includes(name) || name.startsWith('acp:');

const loadAcp = (): typeof Acp => require('./acp/host.js');

/** The host of the agent that `flag` names. */
export function hostName(agent: string, flag = '--host'): string {
  const wanted = hostOf(agent);
  return speaksAcp(wanted) ? wanted : entryOf(wanted, flag).name;
}

export function hostNamed(agent: string): Host {
  const wanted = hostOf(agent);
  return speaksAcp(wanted) ? loadAcp().acpHost(wanted) : entryOf(wanted).load().host;
}

export const hookProtocolOf = (agent: string): HookProtocol => entryOf(hostOf(agent)).loadHooks().protocol;

/** If an agent's shell or a check is running this process: its session, which may be empty. */
export function agentShell(): { session: string } | undefined {
  const host = hosts.find(({ shell }) => process.env[shell]);
  return host || process.env.RALPH_JOB ? { session: (host && process.env[host.session]) || '' } : undefined;
}

/** Whether the host's agent can write under `.claude/` with nobody being asked. */
export const agentEditsState = (agent: string): boolean =>
  hosts.find(({ name }) => name === hostOf(agent))?.editsState ?? true;

function entryOf(wanted: string, flag = '--host') {
  const host = wanted ? hosts.find(({ name }) => name === wanted) : hosts[0];
  if (host) return host;
  const names = [...hosts.map(({ name }) => name), ...ACP_AGENTS, 'acp:COMMAND'];
  throw new Refusal(`${flag} expects one of ${names.join(', ')}, but got ${JSON.stringify(wanted)}.`);
}
