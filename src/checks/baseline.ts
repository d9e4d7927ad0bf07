// How a check stood before the work. The runner finds that out in the loop's own folder before the agent begins. In a
// conversation nobody waits for it: it is found out when a claim needs it, in a copy of the files of that time.

import { shadowOf } from '../git/shadow.js';
import { scan } from '../git/snapshot.js';
import { type Loop, lastGoodFiles } from '../loop/loop.js';
import type { Check } from '../loop/values.js';
import type { Content } from './copy.js';
import { testsRun } from './report.js';
import {
  type CheckContext,
  logOf,
  type Result,
  type RunContext,
  rememberedOn,
  resultInCopy,
  runAt,
  storedResult,
  withParts,
} from './results.js';
import { siteOf } from './site.js';

/**
 * Call it before the agent is prompted. It runs the checks at the start of a loop, and before a task whose files they
 * have not seen. The run that let one task pass is the next one's baseline, so as a rule this runs nothing then.
 */
export async function takeBaseline(loop: Loop, signal: AbortSignal, announce: (text: string) => void): Promise<void> {
  const { verify, plan } = loop.settings;
  const start = lastGoodFiles(loop);
  if (!start || (loop.iteration > 0 && !plan)) return;
  const due = verify.filter(({ final }) => !final || start.tree === loop.work.base?.tree);
  const unknown = due.filter((check) => !adoptAsBaseline(loop, check, start));
  // A task that is under way, or whose earlier work has come back, has changed the files already.
  if (unknown.length === 0 || (await scan(shadowOf(loop), false)).tree !== start.tree) return;
  announce('Running the checks before the work.');
  try {
    for (const check of unknown) keepBaseline(loop, check, start, await runBaseline(contextOf(loop, signal), check));
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Runs a check on the files of the loop's folder, before any work on them. Only a check that may stay red needs the parts. */
export async function runBaseline(context: RunContext, check: Check): Promise<Result> {
  const { loop } = context;
  const [site, log] = [siteOf(loop), logOf(loop, 'baseline')];
  const whole = await runAt(context, check, site, log);
  return loop.settings.plan || loop.own_checks.includes(check.run) ? withParts(context, whole, site, log) : whole;
}

export function keepBaseline(loop: Loop, check: Check, { tree }: Content, result: Result): void {
  storedResult(loop, check, tree, 'baseline').write(loop, { ...result, content: tree });
}

export const contextOf = (loop: Loop, signal: AbortSignal): RunContext => ({
  loop,
  supervision: (timeout) => ({ timeout, signal }),
  ensureWanted: () => signal.throwIfAborted(),
});

/** As the check ran then, or else as it runs in a copy. It gets its whole time-out, however soon it fails now. */
export async function baselineOf(context: RunContext, check: Check, files: Content): Promise<Result> {
  return rememberedOn(context.loop, check, files) ?? resultInCopy(context, check, files, 'baseline');
}

/**
 * The same, with the parts of a check that failed. `present` is the tree that is being judged. A run that met a busy
 * port or a missing package says nothing of the files, so they get another.
 */
export async function baselineInParts(context: RunContext, check: Check, files: Content, present?: string) {
  const { loop } = context;
  const find = (source: 'baseline' | 'folder' | 'copy') => storedResult(loop, check, files.tree, source).find(loop);
  // If the work changed only ignored files, the folder's last run on this tree is the very one that is being judged.
  const known = [find('baseline'), present === files.tree ? undefined : find('folder'), find('copy')];
  const usable = known.find((each) => each?.passed) ?? known.find((each) => each?.parts && !wasHindered(each));
  return usable ?? resultInCopy(context, check, files, 'baseline', { inParts: true });
}

const wasHindered = ({ parts = [] }: Result): boolean =>
  parts.some(({ problems, tests }) => problems?.obstacle || (problems?.missing && !tests?.passed));

/** Whether these files have a baseline, be it the run that let the last task pass. */
function adoptAsBaseline(loop: Loop, check: Check, files: Content): boolean {
  if (storedResult(loop, check, files.tree, 'baseline').find(loop)) return true;
  const last = storedResult(loop, check, files.tree, 'folder').find(loop);
  if (!last?.passed && !last?.parts) return false;
  keepBaseline(loop, check, files, last);
  return true;
}

/** Whether a failure in a copy can be believed: the present files must do there as they do in the loop's folder. */
export async function worksInCopy(context: CheckContext, check: Check, now: Result): Promise<boolean> {
  const files = await context.snapshot();
  if (!files) return false;
  const copied = await resultInCopy(context, check, files, 'copy');
  return copied.code === now.code && testCountOf(copied) === testCountOf(now);
}

export const testCountOf = ({ tests }: Result): number => (tests ? testsRun(tests) : 0);

export function describeResult(result: Result): string {
  const count = testCountOf(result);
  if (result.timedOut) return 'timed out';
  if (count === 0) return result.passed ? 'passed' : 'failed';
  const tests = count === 1 ? '1 test' : `${count} tests`;
  if (result.passed) return `${tests} passed`;
  return result.tests?.failed ? `${result.tests.failed} of ${tests} failed` : `failed after ${tests} passed`;
}

/** How the check stood on these files before the work, if that is known without a run. */
export const knownBaseline = (loop: Loop, check: Check, files: Content): Result | undefined =>
  storedResult(loop, check, files.tree, 'baseline').find(loop) ?? rememberedOn(loop, check, files);
