// Whether the sandbox works here. Nothing is assumed: a real command must run inside, and a canary must be out of its reach.

import { randomUUID } from 'node:crypto';
import { accessSync, constants, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { textOf } from '../base/locate.js';
import { findProgram, runProgram } from '../base/program.js';
import { oneLine } from '../base/text.js';
import { confined } from './confine.js';
import type { Policy } from './policy.js';

const PACKAGES = { bwrap: 'bubblewrap', socat: 'socat', rg: 'ripgrep' };
const SCRIPT = 'cat "$1"; echo written > "$1"; echo "$CANARY"; echo ran > "$TMPDIR/$2" && rm "$TMPDIR/$2" && echo ran';

/** Why this system cannot have a sandbox, with the fix, as far as that shows without trying. */
export function obstacleToSandbox(folder: string): string | undefined {
  if (process.platform === 'darwin') return undefined;
  if (process.platform !== 'linux') return 'this system has none. Run Ralph in WSL 2 for one';
  const missing = Object.entries(PACKAGES)
    .filter(([program]) => !findProgram(program, folder))
    .map(([, name]) => name);
  return missing.length > 0
    ? `it needs three packages, and lacks some. Run: sudo apt install ${missing.join(' ')}`
    : undefined;
}

/** Returns what is wrong, with the fix. */
export async function probe(policy: Policy, folder: string): Promise<string | undefined> {
  const obstacle = obstacleToSandbox(folder);
  if (obstacle) return obstacle;
  const secret = `canary-${randomUUID()}`;
  const canary = join(isWritable(homedir()) ? homedir() : join(policy.own, 'run'), `.ralph-${secret}`);
  writeFileSync(canary, secret);
  try {
    const [program = '', ...args] = confined(policy, ['/bin/sh', '-c', SCRIPT, 'probe', canary, randomUUID()]);
    const { stdout, stderr } = await runProgram(program, args, {
      cwd: folder,
      env: { CANARY: secret },
      timeout: 60_000,
    });
    if (stdout.includes(secret) || textOf(canary) !== secret) return 'a command inside it could reach your home folder';
    return stdout.includes('ran')
      ? undefined
      : `a command could not run inside it (${oneLine(stderr, 200)}). ${howToMend()}`;
  } finally {
    rmSync(canary, { force: true });
  }
}

function howToMend(): string {
  if (textOf('/proc/sys/kernel/apparmor_restrict_unprivileged_userns').trim() === '1') {
    return 'Give bwrap an AppArmor profile, or run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0';
  }
  return 'A container forbids one by default, and is a sandbox itself. Elsewhere, allow user namespaces';
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
