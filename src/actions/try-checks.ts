// Runs each check of a loop once, to show how they stand before any work is done.

import { inCopy } from '../checks/copy.js';
import { type CheckResult, runUnrecorded } from '../checks/run.js';
import type { Site } from '../checks/site.js';
import { siteOf } from '../checks/site.js';
import { reveal, withHiddenFiles } from '../gates/hidden/store.js';
import type { Loop } from '../loop/loop.js';
import { milliseconds } from '../loop/values.js';

export type TriedCheck = Pick<CheckResult, 'command' | 'passed' | 'code' | 'timedOut' | 'ms' | 'tests' | 'output'>;

export async function tryChecks(loop: Loop, signal: AbortSignal): Promise<TriedCheck[]> {
  const { verify, hidden_check, verify_timeout } = loop.settings;
  const supervision = { timeout: milliseconds(verify_timeout), signal };
  const runAt = (site: Site, run: string) => runUnrecorded({ run }, site, supervision);
  const here = siteOf(loop);
  const { base } = loop.work;
  const tried: TriedCheck[] = [];
  for (const { run, sandbox } of verify) tried.push(await runUnrecorded({ run, sandbox }, here, supervision));
  for (const [index, reference] of hidden_check.entries()) {
    const run = reveal(loop, reference);
    // In the project itself, a test runner would leave caches that name the hidden tests.
    const result = await (base
      ? inCopy(loop, base, (copy) => runAt(withHiddenFiles(copy, run), run))
      : runAt(withHiddenFiles(here, run), run));
    tried.push({ ...result, command: `hidden check ${index + 1}`, tests: undefined, output: '' });
  }
  return tried;
}
