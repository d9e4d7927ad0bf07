// How a check stood before the work. The files of that time are in a snapshot, so it is found out when a claim needs
// it, in a copy. No start waits for it, and it never runs beside the agent's own tests.
import type { Check } from '../../loop/values.js';
import type { Content } from './copy.js';
import { testsRun } from './report.js';
import { type CheckContext, type Result, resultInCopy, resultOn } from './results.js';

/** The task may have been to end a hang, which should not hold up the verdict for the whole time-out. */
export const baselineOf = (context: CheckContext, check: Check, files: Content, now: Result): Promise<Result> =>
  resultOn(context, check, files, 60_000 + 10 * now.ms);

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
