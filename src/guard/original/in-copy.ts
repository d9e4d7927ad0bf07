// How a check does on other files than the present ones. Of a check that may stay red, only further failures count.

import { type PartResult, whyUnreadable } from '../../checks/compare.js';
import type { Content } from '../../checks/copy.js';
import type { Outcome } from '../../checks/outcomes.js';
import { emptyReport, mergeReports, type TestReport } from '../../checks/report.js';
import { type CheckContext, type Result, resultInCopy, resultNowInParts } from '../../checks/results.js';

/** It has `passed` if nothing fails on `files` that does not fail in the loop's folder. `purpose` names the log. */
export async function furtherFailures(
  context: CheckContext,
  { check, result, verdict }: Outcome,
  files: Content,
  purpose: string,
): Promise<Result> {
  if (result.passed) return resultInCopy(context, check, files, purpose);
  const { parts: present = [] } = await resultNowInParts(context, check);
  const ran = await resultInCopy(context, check, files, purpose, { inParts: true });

  const failing = (ran.parts ?? []).filter(({ passed }) => !passed);
  const [now, there] = [testsOf(present), testsOf(failing)];
  // Tests can share a name, as tape's assertions do, and then only the count tells.
  const hasMore = there.failed > now.failed;
  const isNew = (name: string) => !now.failures.includes(name) || (hasMore && now.passes.includes(name));
  // Where nothing has held the names to those at the start, an old failure may have got another.
  const mayBeRenamed = verdict === 'not-compared' && !hasMore && there.failures.length <= now.failures.length;
  const failures = mayBeRenamed ? [] : there.failures.filter(isNew);
  const hasBrokenPart = ran.timedOut || failing.some((part) => isBroken(part, present));
  const tests = { ...emptyReport(), failures, failed: failures.length };
  return { ...ran, passed: failures.length === 0 && !hasMore && !hasBrokenPart, tests };
}

/** Whether it fails in a way that no test's name tells of, and does not do so on the present files. */
function isBroken(part: PartResult, present: PartResult[]): boolean {
  const same = present.find(({ text, passed }) => text === part.text && !passed);
  if (whyUnreadable(part)) return !same || !whyUnreadable(same);
  // Mending what a linter says of a test is honest work.
  return !same && part.kind !== 'linter' && !part.tests?.failures.length;
}

const testsOf = (parts: PartResult[]): TestReport =>
  mergeReports(parts.flatMap(({ tests }) => tests ?? [])) ?? emptyReport();
