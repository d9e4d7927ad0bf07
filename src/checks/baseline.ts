// How a check stood before the work. The files of that time are in a snapshot, so it is found out when a claim needs
// it, in a copy. No start waits for it, and it never runs beside the agent's own tests.
import type { Check } from '../loop/values.js';
import type { Content } from './copy.js';
import { testsRun } from './report.js';
import { type CheckContext, type Result, rememberedOn, resultInCopy } from './results.js';

/** As the check ran then, or else as it runs in a copy. It gets its whole time-out, however soon it fails now. */
export async function baselineOf(context: CheckContext, check: Check, files: Content): Promise<Result> {
  return rememberedOn(context.loop, check, files) ?? resultInCopy(context, check, files, 'baseline');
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
