// Finds a host's program, and gives it its environment.

import spawn from 'cross-spawn';
import { Refusal } from '../base/errors.js';
import { jobOptions } from '../base/job.js';
import { findProgram } from '../base/program.js';
import type { Policy } from '../sandbox/policy.js';

export interface Program {
  label: string;
  command: string;
  /** The variable that overrides where it is. A program that the person has named needs neither that nor `install`. */
  override?: string;
  install?: string;
  /** Variables of an enclosing conversation, which a new run must not take for its own. */
  inherited: RegExp;
}

export interface Command {
  folder: string;
  args: string[];
  /** Added to the environment. A variable that is undefined is taken out. */
  env?: NodeJS.ProcessEnv;
  /** The whole program runs inside the sandbox. */
  policy?: Policy;
}

/** Asks the host a quick question about itself. */
export function askHost(program: Program, command: Command): { stdout: string; stderr: string } {
  const { cwd, env } = jobOptions(command.folder, environmentOf(program, command));
  const options = { cwd, env, encoding: 'utf8', timeout: 30_000, windowsHide: true } as const;
  const { stdout, stderr } = spawn.sync(locate(program, command.folder), command.args, options);
  return { stdout: stdout ?? '', stderr: stderr ?? '' };
}

export function locate({ label, command, override, install }: Program, folder: string): string {
  const chosen = override && process.env[override];
  const file = chosen ? findProgram(chosen, process.cwd()) : findProgram(command, folder);
  if (file) return file;
  if (chosen) throw new Refusal(`${override} is ${chosen}, which is not a program. Correct it.`);
  if (!override) throw new Refusal(`${command} is not a program, or is not on the PATH. Correct the command.`);
  throw new Refusal(`${label} is not on the PATH. Install it (${install}), or set ${override}.`);
}

/** What to change in Ralph's own environment. */
export function environmentOf({ inherited }: Program, { env }: Command): NodeJS.ProcessEnv {
  const unwanted = Object.keys(process.env).filter((name) => inherited.test(name));
  const removed = Object.fromEntries(unwanted.map((name) => [name, undefined]));
  return { ...removed, ...env };
}
