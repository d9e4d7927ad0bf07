// Decides at a start or a resume whether the loop has a sandbox.

import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { isTracked } from '../git/ignore.js';
import { hostNamed } from '../hosts/list.js';
import type { Caller } from '../loop/caller.js';
import { type Loop, newLoop } from '../loop/loop.js';
import { hiddenFolders, ownFolderOf, type Policy, policyOf, removeOwnFolder } from '../sandbox/policy.js';
import { obstacleToSandbox, probe } from '../sandbox/probe.js';
import { registriesOf } from '../sandbox/registries.js';
import { poetryEnvironmentsOf, toolchainsOf } from '../sandbox/toolchains.js';
import { newId } from '../store/catalogue.js';
import { findConfig } from '../store/config.js';
import { isTrustedCheck } from '../store/trust.js';
import type { Draft } from './draft.js';
import { driverOf } from './ownership.js';

export interface Decided {
  sandbox: Loop['sandbox'];
  notices: string[];
}

/** `trusted` are the checks that the person has typed or trusted. What an earlier start has learnt of the project stands. */
export async function decideSandbox(caller: Caller, loop: Loop, trusted: string[]): Promise<Decided> {
  const { sandbox: wish } = loop.settings;
  const isRunner = driverOf(caller).kind === 'runner';
  if (wish === 'off') return { sandbox: null, notices: isRunner ? ['There is no sandbox, as you have chosen.'] : [] };
  if (wish === 'auto' && !loop.sandbox && loop.predates_sandbox) {
    return {
      sandbox: null,
      notices: isRunner ? ['There is no sandbox, as when this loop began. --sandbox on adds one.'] : [],
    };
  }
  if (wish === 'auto' && !loop.sandbox && !isWanted(caller, loop)) return { sandbox: null, notices: [] };

  const obstacle = obstacleToSandbox(loop.folder);
  const has_committed_settings = await isTracked(loop.folder, '.claude/settings.local.json');
  const sandbox = obstacle ? null : { ...(loop.sandbox ?? learn(loop)), trusted, has_committed_settings };
  const problem = obstacle ?? (await probe(policyOf({ ...loop, sandbox }) as Policy, loop.folder));
  if (!problem) return { sandbox, notices: [] };
  removeOwnFolder(loop);
  if (wish === 'on' || loop.sandbox)
    throw new Refusal(`The sandbox does not work: ${problem}. To go without it, add --sandbox off.`);
  return {
    sandbox: null,
    notices: [`There is no sandbox, so checks and hooks run the agent's code with all your rights: ${problem}.`],
  };
}

export function trustedChecksOf({ loop, origins }: Draft): string[] {
  const commands = loop.settings.verify.map(({ run }) => run);
  if (origins.verify === 'flag') return commands;
  const config = origins.verify === 'config' && findConfig(loop.folder);
  return commands.filter((command) => config && isTrustedCheck(config, command));
}

/** For a folder that has no loop. Returns what is wrong, with the fix. */
export async function probeIn(folder: string): Promise<string | undefined> {
  const obstacle = obstacleToSandbox(folder);
  if (obstacle) return obstacle;
  const place = { id: await newId(), folder };
  const empty = join(ownFolderOf(place), 'project');
  try {
    const sandbox = { readable: [], writable: [], hosts: [], env: {}, trusted: [] };
    return await probe(policyOf(newLoop({ ...place, folder: empty, sandbox })) as Policy, empty);
  } finally {
    removeOwnFolder(place);
  }
}

/** In a conversation, checks have no more rights than the agent's own commands. */
function isWanted(caller: Caller, { folder }: Loop): boolean {
  const { kind, host } = driverOf(caller);
  return kind === 'runner' || hostNamed(host).hasOwnSandbox(folder);
}

function learn({ folder }: Loop): Omit<NonNullable<Loop['sandbox']>, 'trusted'> {
  const { hosts, readable, env } = registriesOf(folder);
  return {
    readable: [...toolchainsOf(folder, hiddenFolders()), ...readable],
    writable: poetryEnvironmentsOf(folder),
    hosts,
    env,
  };
}
