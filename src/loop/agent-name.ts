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
