// How an agent is named: `HOST`, `HOST:MODEL` or `acp:COMMAND`.
import type { Access } from './access.js';
import type { Kind } from './values.js';

/** The command is part of the host's name. A model's name may hold further colons. */
export function splitAgent(name: string): { host: string; model?: string } {
  const colon = name.indexOf(':');
  if (colon < 0 || runsCommand(name)) return { host: name };
  return { host: name.slice(0, colon), model: name.slice(colon + 1) };
}

export const hostOf = (name: string): string => splitAgent(name).host;

/** The agent that a driver on this host runs. A model that was chosen for another host does not carry over. */
export const agentOn = (host: string, name: string): string => (hostOf(name) === host ? name : host);

const runsCommand = (name: string): boolean => name.startsWith('acp:');

/** A model that began with a dash would be taken for one of the host's options. */
const NAME = /^(?:acp:\s*\S.*|[^:\s]+(?::[^\s-].*)?)$/;

export const agentName: Kind<string> = {
  placeholder: 'AGENT',
  expected: 'HOST, HOST:MODEL or acp:COMMAND, such as codex or claude:sonnet',
  read: (value) => (typeof value === 'string' && NAME.test(value.trim()) ? value.trim() : undefined),
};

/** Anyone may choose an agent with a command, where it shows. Only a person may give a program to run as one. */
export const agentAccess: Access<string | null> = {
  edit: 'confirm',
  widens: (current, next, flag) => (next && next !== current && runsCommand(next) ? [`use ${flag} ${next}`] : []),
};

/** An agent must not pick its own judge once the loop has started. */
export const reviewerAccess: Access<string | null> = {
  ...agentAccess,
  loosens: (current, next) => (current === next ? [] : ['present reviewer']),
};

const LOGINS: Record<string, string[]> = {
  claude: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'AWS_BEARER_TOKEN_BEDROCK', 'ANTHROPIC_FOUNDRY_API_KEY'],
  codex: ['OPENAI_API_KEY'],
  gemini: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  copilot: ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY'],
  opencode: ['OPENCODE_API_KEY', 'OPENCODE_CONFIG_CONTENT', 'ANTHROPIC_API_KEY', 'OPENAI_API_KEY'],
  qwen: ['OPENAI_API_KEY', 'DASHSCOPE_API_KEY'],
};
/** No project has a use for these, whichever agent is at work. */
const ONLY_LOGINS = ['CLAUDE_CODE_OAUTH_TOKEN', 'CODEX_API_KEY', 'CODEX_ACCESS_TOKEN'];

/** Takes the logins of these agents out of an environment. A key for another provider may be the project's own. */
export function withoutLogins(agents: (string | null)[]): NodeJS.ProcessEnv {
  const names = agents.flatMap((agent) => (agent === null ? [] : (LOGINS[hostOf(agent) || 'claude'] ?? [])));
  return Object.fromEntries([...names, ...ONLY_LOGINS].map((name) => [name, undefined]));
}
