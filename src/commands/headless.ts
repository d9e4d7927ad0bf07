// What the commands that set a loop running need in order to run it headless, at a terminal or in the background.

import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { detach, outputFileOf } from '../actions/detach.js';
import { driverOf } from '../actions/ownership.js';
import { Refusal } from '../base/errors.js';
import { ROOT } from '../base/install.js';
import { platform } from '../base/platform.js';
import { identify } from '../base/process.js';
import { findProgram } from '../base/program.js';
import { agentEditsState, hostName, hostNamed } from '../hosts/list.js';
import { type Caller, type Driver, spell } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { flagOf, type Given } from '../loop/options.js';
import type { Check } from '../loop/values.js';
import { jsonOf } from '../ui/json.js';
import type { Call, Outcome } from './command.js';

/** Makes this process the runner, with the host of that name. */
export function asRunner(caller: Caller, wantedHost: string): Caller {
  const host = hostName(wantedHost);
  const driver: Driver = {
    host,
    kind: 'runner',
    process: identify(process.pid),
    agent_edits_state: agentEditsState(host),
  };
  return { ...caller, session: `runner-${randomUUID()}`, driver };
}

/** With --detach, a conversation leaves the loop to a runner. `words` is the same command at a terminal, without options. */
export function callerFor(
  { caller, given }: Pick<Call, 'caller' | 'given'>,
  words: string[],
  earlierHost = '',
): Caller {
  if (!given.detach || caller.syntax === 'terminal') return caller;
  const runner = asRunner(caller, given.host || earlierHost || driverOf(caller).host);
  const host = hostNamed(driverOf(runner).host);
  try {
    host.ensureReachableFromHook(caller.folder);
    return runner;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const line = commandLine(words, given);
    throw new Refusal(
      `A runner that is started from this conversation would not find ${host.name}, or not get its login. Type this in a terminal in ${caller.folder} instead:\n  ${line}`,
    );
  }
}

/** At a terminal only the id goes to stdout, so that a script can take it. */
export async function inBackground({ syntax }: Caller, started: Loop, startMessage: string): Promise<Outcome> {
  const loop = await detach(started, startMessage);
  const output = outputFileOf(loop);
  const json = { ...jsonOf(loop), output };
  if (syntax === 'terminal') {
    const advice = `It runs in the background, so this terminal can close. Follow it with ralph log ${loop.id} --follow.`;
    return { text: loop.id, warnings: [startMessage, advice], json };
  }
  const advice = `It runs in the background, so this conversation can close. ${spell(syntax, 'status')} shows how it stands, and its output is in ${output}.`;
  return { text: `${startMessage}\n${advice}`, json };
}

/** A command for the person to type at a terminal. */
function commandLine(words: string[], given: Given): string {
  // Someone who has installed only the plugin has no `ralph` on the PATH.
  const program = findProgram('ralph', process.cwd()) ? ['ralph'] : ['node', join(ROOT, 'dist', 'bin', 'ralph.js')];
  const flags = Object.entries(given).flatMap(([key, value]) => flagsFor(key, value));
  return [...program, ...words, ...flags].map(platform.quote).join(' ');
}

function flagsFor(key: string, value: unknown): string[] {
  if (value === undefined || value === false) return [];
  if (value === true) return [flagOf(key)];
  const values = [value ?? []].flat() as (string | number | Check)[];
  if (values.length === 0) return [flagOf(`no_${key}`)];
  return values.flatMap((each) => [flagOf(key), typeof each === 'object' ? each.run : String(each)]);
}
