// The arguments and the environment that an agent is started with.

import { existsSync, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { textOf } from '../../base/locate.js';
import { type Policy, portsAmong } from '../../sandbox/policy.js';
import { installOf, targetOf } from '../../sandbox/toolchains.js';
import { onlyOptions, withoutOptions } from '../arguments.js';
import type { Agent } from '../host.js';
import { type Command, locate } from '../program.js';
import type { Profile } from './profile.js';

export function commandFor(profile: Profile, agent: Agent, folder: string): Command {
  const setup = agent.readOnly ? profile.reviewer : profile.worker;
  const given = withModel(profile, agent);
  const theirs = agent.readOnly ? onlyOptions(given, profile.providerOptions) : given;
  const ours = permissionOptionIn(profile, theirs) ? [] : (setup.args ?? []);
  const env = { ...agent.env, ...setup.env?.({ ...process.env, ...agent.env }, folder, agent) };
  const command = { folder, args: [...profile.args, ...theirs, ...ours], env };
  return { ...command, policy: agent.policy && withNeedsOf(profile, agent.policy, command) };
}

/** The argument with which the person has chosen how the agent asks, if there is one. */
export const permissionOptionIn = ({ permissionOptions }: Profile, args: string[]): string | undefined =>
  args.find((arg) => permissionOptions.includes(arg.replace(/=.*/s, '')));

function withModel({ modelOption }: Profile, { args, model }: Agent): string[] {
  return model && modelOption ? [...withoutOptions(args, ['-m', '--model']), `${modelOption}=${model}`] : args;
}

/** The agent runs whole inside, so it must also reach its own program, its settings and its model. */
function withNeedsOf({ program, needs, args: own }: Profile, policy: Policy, { folder, args, env }: Command): Policy {
  const file = locate(program, folder);
  const variables = Object.entries({ ...process.env, ...env }).filter(
    ([name]) => needs.variables.test(name) || name in (env ?? {}),
  );
  const folders = needs.folders
    .map((path) => join(homedir(), path))
    .filter((path) => existsSync(dirname(path)) || !path.includes('Library'));
  for (const path of folders) mkdirSync(path, { recursive: true });
  folders.push(
    ...variables.flatMap(([name, value]) => (name.endsWith('_HOME') && needs.variables.test(name) && value) || []),
  );
  const settings = needs.settings.map((path) => join(homedir(), path)).filter(existsSync);
  const texts = [
    ...variables.map(([, value]) => value),
    ...args,
    ...settings.filter((path) => statSync(path).isFile()).map(textOf),
  ];
  const addresses = texts.join(' ').match(/https?:\/\/[\w.-]+(?::\d+)?/g) ?? [];
  const hosts = addresses.map((address) => new URL(address).host);
  const named = [...own, ...variables.map(([, value = '']) => value)].filter(
    (word) => isAbsolute(word) && statSync(word, { throwIfNoEntry: false })?.isFile(),
  );
  return {
    ...policy,
    readable: [...policy.readable, file, ...[file, ...named].flatMap(targetOf).flatMap(installOf)],
    writable: [...policy.writable, ...folders],
    readOnly: [...policy.readOnly, ...settings],
    hosts: [...policy.hosts, ...needs.hosts, ...hosts],
    ports: [...policy.ports, ...portsAmong(hosts)],
    variables: [...policy.variables, ...variables.map(([name]) => name)],
  };
}
