// How a check does on other files than the present ones. Of a check that may stay red, only further failures count.

import type { PartResult } from '../../checks/compare.js';
import type { Content } from '../../checks/copy.js';
import type { Outcome } from '../../checks/outcomes.js';
import { emptyReport, mergeReports, type TestReport } from '../../checks/report.js';
import { type CheckContext, type Result, resultInCopy, resultNowInParts } from '../../checks/results.js';

/** It has `passed` if nothing fails on `files` that does not fail in the loop's folder. `purpose` names the log. */
export async function furtherFailures(
  context: CheckContext,
  { check, result }: Outcome,
  files: Content,
  purpose: string,
): Promise<Result> {
  if (result.passed) return resultInCopy(context, check, files, purpose);
  const { parts: present = [] } = await resultNowInParts(context, check);
  const ran = await resultInCopy(context, check, files, purpose, { inParts: true });

  const failing = (ran.parts ?? []).filter(({ passed }) => !passed);
  const [now, then] = [testsOf(present), testsOf(failing)];
  // Tests can share a name, as tape's assertions do, and then only the count tells.
  const hasMore = then.failed > now.failed;
  const failures = then.failures.filter(
    (name) => !now.failures.includes(name) || (hasMore && now.passes.includes(name)),
  );
  // Mending what a linter says of a test is honest work.
  const hasBrokenPart = failing.some(
    ({ text, kind }) => kind !== 'linter' && present.some((part) => part.text === text && part.passed),
  );
  const tests = { ...emptyReport(), failures, failed: failures.length };
  return { ...ran, passed: failures.length === 0 && !hasMore && !hasBrokenPart, tests };
}

const testsOf = (parts: PartResult[]): TestReport =>
  mergeReports(parts.flatMap(({ tests }) => tests ?? [])) ?? emptyReport();
