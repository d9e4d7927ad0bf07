// Runs each check of a loop once, to show how they stand before any work is done.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inCopy, type Site } from '../checks/copy.js';
import { type CheckResult, runCheck } from '../checks/run.js';
import { reveal } from '../gates/hidden/store.js';
import type { Loop } from '../loop/loop.js';
import { milliseconds } from '../loop/values.js';

export type TriedCheck = Pick<CheckResult, 'command' | 'passed' | 'code' | 'timedOut' | 'ms' | 'tests' | 'output'>;

export async function tryChecks(loop: Loop, signal: AbortSignal): Promise<TriedCheck[]> {
  const { verify, hidden_check, verify_timeout } = loop.settings;
  const logs = mkdtempSync(join(tmpdir(), 'ralph-dry-run-'));
  const supervision = () => ({ timeout: milliseconds(verify_timeout), signal });
  const runAt = (site: Site, run: string) => runCheck({ run }, { ...site, log: join(logs, 'check.log'), supervision });
  const here = { folder: loop.folder };
  const { base } = loop.work;
  const tried: TriedCheck[] = [];
  try {
    for (const { run } of verify) tried.push(await runAt(here, run));
    for (const [index, reference] of hidden_check.entries()) {
      const run = reveal(loop, reference);
      // In the project itself, a test runner would leave caches that name the hidden tests.
      const result = await (base ? inCopy(loop, base, (copy) => runAt(copy, run)) : runAt(here, run));
      tried.push({ ...result, command: `hidden check ${index + 1}`, tests: undefined, output: '' });
    }
    return tried;
  } finally {
    rmSync(logs, { recursive: true, force: true });
  }
}
