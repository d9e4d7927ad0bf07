// Runs the checks that a claim is held to. The final claim is held to everything, a task to what passed before it began.
import { shadowOf } from '../git/shadow.js';
import { treeMentions } from '../git/trees.js';
import type { GateContext } from '../loop/gate.js';
import type { Check } from '../loop/values.js';
import { baselineOf, testCountOf, worksInCopy } from './baseline.js';
import { missingProgram } from './missing.js';
import { titleOf } from './report.js';
import { type Result, resultNow } from './results.js';

export interface Outcome {
  check: Check;
  result: Result;
  /** `still-failing`: it failed before the task too, and is no worse. */
  verdict: 'passed' | 'still-failing' | 'failed';
  /** Of a check that failed before the task too, the tests that the task broke. */
  broken?: string[];
}

const MOST_LOOKED_UP = 20;

/** Stops at the first check that fails the claim. Asking again runs nothing again. */
export async function outcomesOf(context: GateContext): Promise<Outcome[]> {
  const isTask = context.moment === 'task';
  const outcomes: Outcome[] = [];
  for (const check of context.loop.settings.verify.filter(({ final }) => !(final && isTask))) {
    const result = await resultNow(context, check);
    const outcome: Outcome = { check, result, verdict: result.passed ? 'passed' : 'failed' };
    if (isTask && !result.passed) Object.assign(outcome, await againstStart(context, check, result));
    outcomes.push(outcome);
    if (outcome.verdict === 'failed') break;
  }
  return outcomes;
}

async function againstStart(context: GateContext, check: Check, now: Result): Promise<Partial<Outcome>> {
  const { start, loop } = context;
  if (!start || now.timedOut || (await missingProgram(check.run, loop.folder))?.isFault) return {};
  const before = await baselineOf(context, check, start);
  if (before.passed) return {};
  const broken = await brokenTests(context, before, now, start.tree);
  if (broken.length > 0 || (now.tests?.passed ?? 0) < (before.tests?.passed ?? 0)) return { broken };
  // A copy can fail for want of something that only the loop's folder has, and that must excuse nothing.
  const ranAlike =
    testCountOf(before) > 0 && before.tests?.failures.every((name) => now.tests?.failures.includes(name));
  const isBelieved = before.content !== undefined || ranAlike || (await worksInCopy(context, check, now));
  return isBelieved ? { verdict: 'still-failing' } : {};
}

async function brokenTests({ loop }: GateContext, before: Result, now: Result, tree: string): Promise<string[]> {
  if (!before.tests || !now.tests) return [];
  const { passed, passes, failures, uncounted } = before.tests;
  const newlyFailed = now.tests.failures.filter((name) => !failures.includes(name));
  const namesEveryPass = passes.length >= passed && uncounted.length === 0;
  const broken = newlyFailed.filter((name) => passes.includes(name) || uncounted.includes(name));
  if (namesEveryPass || broken.length > 0) return broken;

  // The runner names no passes. A test passed if it was there, did not fail, and was not in a file that failed to load.
  const loaded = newlyFailed.filter((name) => !failures.some((file) => name.startsWith(file)));
  for (const name of loaded.slice(0, MOST_LOOKED_UP)) {
    if (await treeMentions(shadowOf(loop), tree, titleOf(name))) broken.push(name);
  }
  return broken;
}
