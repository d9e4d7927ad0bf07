// The arguments and the environment that an agent is started with.
import { onlyOptions, withoutOptions } from '../arguments.js';
import type { Agent } from '../host.js';
import type { Command } from '../program.js';
import type { Profile } from './profile.js';

export function commandFor(profile: Profile, agent: Agent, folder: string): Command {
  const setup = agent.readOnly ? profile.reviewer : profile.worker;
  const given = withModel(profile, agent);
  const theirs = agent.readOnly ? onlyOptions(given, profile.providerOptions) : given;
  const ours = permissionOptionIn(profile, theirs) ? [] : (setup.args ?? []);
  const env = { ...agent.env, ...setup.env?.({ ...process.env, ...agent.env }, folder) };
  return { folder, args: [...profile.args, ...theirs, ...ours], env };
}

/** The argument with which the person has chosen how the agent asks, if there is one. */
export const permissionOptionIn = ({ permissionOptions }: Profile, args: string[]): string | undefined =>
  args.find((arg) => permissionOptions.includes(arg.replace(/=.*/s, '')));

function withModel({ modelOption }: Profile, { args, model }: Agent): string[] {
  return model && modelOption ? [...withoutOptions(args, ['-m', '--model']), `${modelOption}=${model}`] : args;
}
