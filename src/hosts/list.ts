import { Refusal } from '../base/errors.js';
import { hostOf } from '../loop/agent-name.js';
import type { HookProtocol } from './hooks.js';
import type { Host } from './host.js';

/** The first is the default. `shell` is a variable that the host sets for its agent's commands. */
const hosts = [
  { name: 'claude', shell: 'CLAUDECODE', session: 'CLAUDE_CODE_SESSION_ID', editsState: false },
  { name: 'codex', shell: 'CODEX_THREAD_ID', session: 'CODEX_THREAD_ID', editsState: true },
];

/** These run only headless, and each has a profile in acp/profiles.ts. Any other such agent is `acp:COMMAND`. */
const ACP_AGENTS = ['gemini', 'copilot', 'opencode', 'qwen'];

const speaksAcp = (name: string): boolean => ACP_AGENTS.includes(name) || name.startsWith('acp:');

/** The host of the agent that `flag` names. */
export function hostName(agent: string, flag = '--host'): string {
  const wanted = hostOf(agent);
  if (speaksAcp(wanted)) return wanted;
  const host = wanted ? hosts.find(({ name }) => name === wanted) : hosts[0];
  if (host) return host.name;
  const names = [...hosts.map(({ name }) => name), ...ACP_AGENTS, 'acp:COMMAND'];
  throw new Refusal(`${flag} expects one of ${names.join(', ')}, but got ${JSON.stringify(wanted)}.`);
}

export async function hostNamed(agent: string): Promise<Host> {
  const name = hostName(agent);
  if (speaksAcp(name)) return (await import('./acp/host.js')).acpHost(name);
  const { host }: { host: Host } = require(`./${name}/host.js`);
  return host;
}

export const hookProtocolOf = (name: string): HookProtocol => require(`./${hostName(name)}/hooks.js`).protocol;

/** Only Claude Code has a status line. */
export const statusLineInput = async () => (await import('./claude/status-line.js')).readStatusInput();

/** If an agent's shell or a check is running this process: its session, which may be empty. */
export function agentShell(): { session: string } | undefined {
  const host = hosts.find(({ shell }) => process.env[shell]);
  return host || process.env.RALPH_JOB ? { session: (host && process.env[host.session]) || '' } : undefined;
}

/** Whether the host's agent can write under `.claude/` with nobody being asked. */
export const agentEditsState = (agent: string): boolean =>
  hosts.find(({ name }) => name === hostOf(agent))?.editsState ?? true;
