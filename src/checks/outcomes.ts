// Runs the checks that a claim is held to. The final claim is held to everything, a task to making nothing worse.

import { type Change, changesBetween, readBlobs } from '../git/diff.js';
import { planFromTop } from '../git/paths.js';
import { readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import type { Check } from '../loop/values.js';
import { baselineInParts, worksInCopy } from './baseline.js';
import { type Comparison, compare } from './compare.js';
import { missingProgram } from './missing.js';
import { titleOf } from './report.js';
import { type CheckContext, type Result, resultNow, resultNowInParts } from './results.js';
import { isProse, isTestFile } from './test-files.js';

export interface ClaimContext extends CheckContext {
  /** `task` for one task of a plan, and `claim` for the whole work. */
  readonly moment: string;
  /** The files that the claimed task began from. */
  readonly start: Snapshot | null;
}

export interface Outcome {
  check: Check;
  result: Result;
  /**
   * `still-failing`: the task has made it no worse. `new-tests-fail`: only tests fail that the task was there to add.
   * `not-compared`: a check that Ralph chose by itself failed before and fails now, in a way that it cannot read.
   */
  verdict: 'passed' | 'still-failing' | 'new-tests-fail' | 'not-compared' | 'failed';
  /** In a plan, of a check that failed before the task or the whole work too: how it has changed since. */
  since?: Comparison;
}

const MOST_READ = 200;

export const mayBeWorksFault = ({ verdict, since }: Outcome): boolean =>
  verdict === 'failed' && since?.kind !== 'no-worse';

/** Stops at the first failure that may be the work's doing. Asking again runs nothing again. */
export async function outcomesOf(context: ClaimContext): Promise<Outcome[]> {
  const isTask = context.moment === 'task';
  const outcomes: Outcome[] = [];
  for (const check of context.loop.settings.verify.filter(({ final }) => !(final && isTask))) {
    const outcome = await outcomeOf(context, check);
    outcomes.push(outcome);
    if (mayBeWorksFault(outcome)) break;
  }
  return outcomes;
}

/** The changes between two trees that can matter to a check: neither the plan nor prose. */
export async function changedCode(loop: Loop, from: string, to: string): Promise<Change[]> {
  const plan = planFromTop(loop);
  const changes = await changesBetween(shadowOf(loop), from, to, false);
  return changes.filter(({ path }) => readable(path) !== plan && !isProse(path));
}

async function outcomeOf(context: ClaimContext, check: Check): Promise<Outcome> {
  const { loop, moment } = context;
  const files = await context.snapshot();
  const result = await resultNow(context, check);
  if (result.passed) return { check, result, verdict: 'passed' };
  const failed: Outcome = { check, result, verdict: 'failed' };
  const start = moment === 'task' ? context.start : loop.work.base;
  const mayStayRed = loop.own_checks.includes(check.run);
  if (!(loop.settings.plan || mayStayRed) || !start || !files || result.timedOut) return failed;
  if ((await missingProgram(check.run, loop.folder))?.isFault) return failed;

  const changes = await changedCode(loop, start.tree, files.tree);
  const paths = changes.map(({ path }) => readable(path));
  const addsOnlyTests = moment === 'task' && paths.length > 0 && paths.every(isTestFile);
  const before = await baselineInParts(context, check, start, files.tree);
  if (before.passed && !addsOnlyTests) return failed;

  const now = await resultNowInParts(context, check);
  const work = { onlyTests: addsOnlyTests ? paths : undefined, written: await writtenTests(loop, changes, now) };
  const since = compare(before, now, work);
  if (before.passed) return since.kind === 'no-worse' ? { ...failed, verdict: 'new-tests-fail' } : failed;
  if (since.kind === 'unknown' && mayStayRed) return { ...failed, since, verdict: 'not-compared' };
  if (since.kind !== 'no-worse') return { ...failed, since };
  // Tests that all fail, as they do for want of a variable that the sandbox hides, would fail on any break alike.
  if (mayStayRed && now.tests?.failed && !now.tests.passed) return { ...failed, since, verdict: 'not-compared' };
  // A copy can fail for want of something that only the loop's folder has, and that must excuse nothing.
  if (before.content === undefined && !(await worksInCopy(context, check, now))) {
    return { ...failed, since: { kind: 'unknown', why: 'it does not run alike in a copy of the files' } };
  }
  return { ...failed, since, verdict: moment === 'task' || mayStayRed ? 'still-failing' : 'failed' };
}

/** The failing tests, and the files that do not load, which these changes have added. */
async function writtenTests(loop: Loop, changes: Change[], { parts = [] }: Result): Promise<string[]> {
  const failures = parts.flatMap(({ tests }) => tests?.failures ?? []);
  // Rust keeps its unit tests beside the code.
  const tests = changes.filter(({ path }) => isTestFile(path) || path.endsWith('.rs')).slice(0, MOST_READ);
  if (failures.length === 0 || tests.length === 0) return [];
  const blobs = await readBlobs(
    shadowOf(loop),
    tests.flatMap(({ oldBlob, blob }) => [oldBlob, blob]),
  );
  const adds = ({ status, path, oldBlob, blob }: Change, name: string) =>
    (status === 'A' && readable(path).endsWith(name)) ||
    (blobs.get(blob)?.includes(titleOf(name)) && !blobs.get(oldBlob)?.includes(titleOf(name)));
  return failures.filter((name) => tests.some((change) => adds(change, name)));
}
