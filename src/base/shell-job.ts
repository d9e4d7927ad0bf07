// A command line of the person's, run as a job in the platform's shell.

import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { shellReader } from './command-line.js';
import { startJob } from './job.js';
import { platform } from './platform.js';

/** The output goes straight into `log`, which must be an empty file, so its size costs this process no memory. */
export function startShellJob(command: string, cwd: string, env: NodeJS.ProcessEnv, log: string): ChildProcess {
  const output = openSync(log, platform.limitsAppendHandles ? 'r+' : 'a');
  try {
    return startJob(cwd, env, (options) =>
      spawn(command, { ...options, shell: true, stdio: ['ignore', output, output] }),
    );
  } finally {
    closeSync(output);
  }
}

/** A shell goes on after a line that fails, and reports only the last. This makes the first failure end the command. */
export async function stoppingAtFailure(command: string): Promise<string> {
  const script = command.replaceAll('\r\n', '\n');
  if (!script.includes('\n')) return command;
  if (!platform.shellReadsLines)
    return script
      .trim()
      .split(/\s*\n\s*/)
      .join(' && ');
  if (/^\s*set \+e\b/m.test(script)) return script;
  // `set -e` alone lets a failure pass after `!`, and before `&&`.
  return `set -e; ${(await shellReader()).linesOf(script).join('(exit $?) || exit; ')}`;
}
