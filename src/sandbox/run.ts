// Runs one command inside @anthropic-ai/sandbox-runtime. That keeps its state in the process, so this runs once in each.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, join } from 'node:path';
import { messageOf } from '../base/errors.js';
import { platform } from '../base/platform.js';
import { asShellLine, NOT_STARTED, relaysFor } from './confine.js';
import { letsThrough, type Policy, rulesOf } from './policy.js';

/** Returns the exit code. */
export async function runConfined(policy: Policy, words: string[]): Promise<number> {
  const cwd = process.cwd();
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name, value]) => letsThrough(policy, name, value)),
  );
  // The runtime guards files in the folder that it starts in by leaving placeholders there, so that is an empty one.
  const run = mkdtempSync(join(policy.own, 'run', 'r'));
  const [sockets, tmp] = [join(run, 's'), join(policy.own, 'tmp')];
  for (const folder of [sockets, join(run, 'empty')]) mkdirSync(folder);
  process.chdir(join(run, 'empty'));
  Object.assign(process.env, { TMPDIR: sockets, CLAUDE_CODE_TMPDIR: tmp });
  // A sandbox that cannot start exits like any command that fails, so the command first leaves a mark.
  const mark = join(tmp, `${basename(run)}.started`);
  try {
    const { SandboxManager } = await import('@anthropic-ai/sandbox-runtime');
    await SandboxManager.initialize(rulesOf({ ...policy, readable: [...policy.readable, sockets] }));
    const script = `${relaysFor(policy)}: > ${platform.quote(mark)}; exec ${asShellLine(words)}`;
    const [program = '', ...args] = (await SandboxManager.wrapWithSandboxArgv(script)).argv;
    const child = spawn(program, args, { cwd, env: { ...env, ...policy.env }, stdio: 'inherit' });
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    const refusals = SandboxManager.getSandboxViolationStore()
      .getViolations()
      .map(({ line }) => line);
    for (const line of new Set(refusals)) console.error(`sandbox: ${line}`);
    await SandboxManager.reset();
    if (!existsSync(mark)) throw new Error(`its program exited with ${code ?? signal}`);
    return code ?? 128 + constants.signals[signal];
  } catch (error) {
    console.error(`${NOT_STARTED.text}: ${messageOf(error)}`);
    return NOT_STARTED.code;
  } finally {
    for (const path of [run, mark, ...policy.forbidden]) rmSync(path, { recursive: true, force: true });
  }
}
