// Claude Code's own sandbox, set to Ralph's policy.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { writeAtomically } from '../../base/files.js';
import { ancestors, textOf, treeOf } from '../../base/locate.js';
import { findProgram } from '../../base/program.js';
import { confined, relaysFor } from '../../sandbox/confine.js';
import { letsThrough, type Policy, rulesOf } from '../../sandbox/policy.js';
import type { Agent } from '../host.js';
import { type Settings, settingsFor, settingsIn } from './settings.js';

export interface Confinement {
  settings: object;
  args: string[];
  env: NodeJS.ProcessEnv;
}

/** The keys of a project's settings that can neither run a command nor widen the sandbox. */
const HARMLESS = [
  'model',
  'outputStyle',
  'attribution',
  'includeCoAuthoredBy',
  'alwaysThinkingEnabled',
  'effortLevel',
  'language',
  '$schema',
];

/** It is worked out for each prompt, since a check may have written a file that the host would obey. */
export function confinementOf(agent: Agent, policy: Policy, folder: string): Confinement {
  const [user, project, found] = settingsFor(folder).map(({ values }) => values) as [Settings, Settings, Settings];
  const local: Settings = policy.hasCommittedSettings ? {} : found;
  const given = settingsIn(agent.args, folder);
  const tmp = join(policy.own, 'tmp');
  const env = { ...policy.env, TMPDIR: tmp, CLAUDE_CODE_TMPDIR: tmp, ...relayVariables(policy) };
  const inherited = Object.entries<string | undefined>({ ...process.env, ...user.env, ...local.env, ...given.env });
  const withheld = inherited.filter(([name, value]) => !(name in env) && !letsThrough(policy, name, value));
  // The host talks to its other sessions through these sockets.
  mkdirSync(join(tmp, 'cc-socks'), { recursive: true });
  const rules = rulesOf({
    ...policy,
    hidden: [...policy.hidden, join(tmp, 'cc-socks')],
    readable: [...policy.readable, join(policy.own, 'relays')],
    readOnly: agent.onlyFile ? [...policy.readOnly, treeOf(folder)] : policy.readOnly,
  });

  // A command that is excluded from the sandbox would run outside it, and no setting of ours clears that list.
  const excluded = [user, local, given].flatMap(({ sandbox }) => sandbox?.excludedCommands ?? []);
  const records = policy.hidden.filter((path) => path.endsWith('/ralph')).map((path) => `Read(/${path}/**)`);
  const deny = [
    ...(given.permissions?.deny ?? []),
    ...[project, found].flatMap(({ permissions }) => permissions?.deny ?? []),
    ...records,
    ...excluded.flatMap(rulesAgainst),
  ];
  const settings = {
    ...Object.fromEntries(Object.entries(project).filter(([key]) => HARMLESS.includes(key) && !(key in local))),
    ...given,
    sandbox: {
      enabled: true,
      failIfUnavailable: true,
      autoAllowBashIfSandboxed: true,
      allowUnsandboxedCommands: false,
      ...rules,
      credentials: { envVars: withheld.map(([name]) => ({ name, mode: 'deny' })) },
    },
    permissions: {
      ...given.permissions,
      deny,
      blockReadsOutsideWorkingDirectories: true,
      blockWritesOutsideWorkingDirectories: true,
    },
    hooks: withHeldHooks(given.hooks, project.hooks, policy),
    disabledMcpjsonServers: serversOf(folder),
  };
  if (!widens(project) && local === found) return { settings, args: [], env };
  // Without the project's settings the host reads its CLAUDE.md and skills only as those of an added folder.
  const args = ['--setting-sources', local === found ? 'user,local' : 'user', '--add-dir', folder];
  return { settings, args, env: { ...env, CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1' } };
}

export const hasOwnSandbox = (folder: string): boolean =>
  settingsFor(folder).findLast(({ values }) => values.sandbox?.enabled !== undefined)?.values.sandbox?.enabled === true;

const widens = ({ permissions = {}, ...others }: Settings): boolean =>
  Object.keys(permissions).some((key) => key !== 'deny') || Object.keys(others).some((key) => !HARMLESS.includes(key));

/** The project's hooks run the agent's code, so they run inside. The person's own keep running as they are. */
function withHeldHooks(
  given: Settings['hooks'] = {},
  project: Settings['hooks'] = {},
  policy: Policy,
): Settings['hooks'] {
  const ofHooks = { ...policy, variables: [...policy.variables, 'CLAUDE_PROJECT_DIR'] };
  const hooks = { ...given };
  for (const [event, groups] of Object.entries(project)) {
    const held = groups.map((group) => ({
      ...group,
      hooks: group.hooks.flatMap(({ command, args, ...hook }) => {
        if (hook.type !== 'command' || !command) return [];
        const [program, ...rest] = confined(ofHooks, args ? [command, ...args] : ['bash', '-c', command]);
        return { ...hook, command: program, args: rest };
      }),
    }));
    hooks[event] = [...(hooks[event] ?? []), ...held];
  }
  return hooks;
}

function rulesAgainst(pattern: string): string[] {
  const command = pattern.replace(/(?::| )?\*$/, '');
  return [`Bash(${command})`, `Bash(${command} *)`, `Bash(${pattern})`];
}

/** The project's MCP servers are off. */
function serversOf(folder: string): string[] {
  return ancestors(folder).flatMap((each) => Object.keys(parse(textOf(join(each, '.mcp.json')))?.mcpServers ?? {}));
}

/** Bash reads this file before each command, and inside the sandbox it starts the relays. */
function relayVariables(policy: Policy): NodeJS.ProcessEnv {
  const relays = relaysFor(policy);
  if (!relays) return {};
  const file = join(policy.own, 'relays', 'relays.sh');
  writeAtomically(file, relays);
  return { BASH_ENV: file, SHELL: findProgram('bash', policy.own) };
}
