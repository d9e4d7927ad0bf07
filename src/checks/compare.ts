// Whether a check that fails has got any worse. What cannot be shown is never taken for "no worse".
import type { PartKind } from './parts.js';
import type { Problems } from './problems.js';
import { emptyReport, type TestReport } from './report.js';

export interface PartResult {
  text: string;
  kind: PartKind;
  passed: boolean;
  timedOut: boolean;
  hidesRest?: boolean;
  tests?: TestReport;
  problems?: Problems;
  /** The part of the output that tells why it failed. */
  output: string;
}

/** How a check stands. One that failed has `parts`, up to the first whose failure cannot be compared. */
export interface Standing {
  passed: boolean;
  tests?: TestReport;
  parts?: PartResult[];
}

export type Comparison =
  | { kind: 'no-worse' }
  /** `failures` are the tests or the lines of output that are new. It is empty where only a count has changed. */
  | { kind: 'worse'; part: PartResult; failures: string[] }
  /** It failed then and fails now, in ways that cannot be compared. */
  | { kind: 'unknown'; why: string };

/** What is known of the change that lies between the two runs. */
export interface Work {
  /** It changed nothing but these test files, so the tests that it added may fail. */
  onlyTests?: string[];
  /** Of the tests that fail now and did not then, those that it wrote. */
  written: string[];
}

const NO_WORSE: Comparison = { kind: 'no-worse' };

export function compare(before: Standing, now: Standing, work: Work): Comparison {
  const parts = now.parts ?? [];
  if (parts.every(({ passed }) => passed)) return { kind: 'unknown', why: 'its parts pass when each is run by itself' };
  const earlier = [...(before.parts ?? [])];
  const comparisons = parts.map((part) => {
    const index = earlier.findIndex(({ text }) => text === part.text);
    const [then] = index < 0 ? [] : earlier.splice(index, 1);
    return before.passed ? compareWithPass(before, part, parts, work) : comparePart(then, part, work);
  });
  const first = (kind: Comparison['kind']) => comparisons.find((each) => each.kind === kind);
  return first('worse') ?? first('unknown') ?? compareWithWhole(now);
}

/** A part can lack something that the whole check sets up. A test that then always fails would excuse any break. */
function compareWithWhole({ tests, parts = [] }: Standing): Comparison {
  if (passesIn(parts) >= (tests?.passed ?? 0)) return NO_WORSE;
  return { kind: 'unknown', why: 'its parts pass fewer tests when each is run by itself' };
}

const passesIn = (parts: PartResult[]): number => parts.reduce((sum, { tests }) => sum + (tests?.passed ?? 0), 0);

/** Why this failure cannot be compared with another, if it cannot. */
export function whyUnreadable({ text, kind, timedOut, hidesRest, tests, problems }: PartResult): string | undefined {
  if (timedOut) return `"${text}" timed out`;
  const cause = problems?.obstacle ?? (tests?.passed ? undefined : problems?.missing);
  // To a compiler, a module that is missing is one error among others.
  if (cause && (problems?.obstacle || kind !== 'linter' || !problems?.namesPlaces)) return `"${text}" said: ${cause}`;
  if (hidesRest || problems?.isCutShort)
    return `"${text}" stops at its first failure, and Ralph cannot run what follows that`;
  if (hasFailedTests(tests) || kind === 'condition') return undefined;
  const isList = kind === 'linter' || (kind === 'other' && problems?.namesPlaces);
  if (isList && problems?.isFullList && problems.lines.length + problems.counted > 0) return undefined;
  return `"${text}" does not list its failures in a way that Ralph can read`;
}

/** Of a run that passed, the tests are known for the whole check only. */
function compareWithPass(before: Standing, part: PartResult, parts: PartResult[], work: Work): Comparison {
  if (part.passed) return NO_WORSE;
  const passedElsewhere = passesIn(parts.filter((each) => each !== part));
  const tests = before.tests && { ...before.tests, passed: before.tests.passed - passedElsewhere };
  // What new tests keep from running has just passed on the same code.
  const now = work.onlyTests ? { ...part, hidesRest: false } : part;
  return comparePart({ ...part, passed: true, tests, problems: undefined }, now, work);
}

function comparePart(then: PartResult | undefined, now: PartResult, work: Work): Comparison {
  if (now.passed) return NO_WORSE;
  const worse = (failures: string[]): Comparison => ({ kind: 'worse', part: now, failures });
  if (!then) return worse(now.tests?.failures ?? []);
  const why = (then.passed ? undefined : whyUnreadable(then)) ?? whyUnreadable(now);
  if (why) return then.passed || !whyUnreadable(then) ? worse(now.tests?.failures ?? []) : { kind: 'unknown', why };

  if (hasFailedTests(now.tests)) {
    const before = then.tests ?? emptyReport();
    const failures = newFailures(before, now.tests, work);
    return failures.length > 0 || countsAreWorse(before, now.tests) ? worse(failures) : NO_WORSE;
  }
  if (now.kind === 'condition') return then.passed ? worse([]) : NO_WORSE;
  const added = without(now.problems?.lines ?? [], then.problems?.lines ?? []);
  // A test of code that is not written yet does not compile.
  const inNewTests = (line: string) => work.onlyTests?.some((file) => line.includes(file));
  if (added.length > 0) return added.every(inNewTests) ? NO_WORSE : worse(added);
  return then.passed || (now.problems?.counted ?? 0) > (then.problems?.counted ?? 0) ? worse([]) : NO_WORSE;
}

function newFailures(before: TestReport, now: TestReport, { onlyTests, written }: Work): string[] {
  const namesEveryPass = before.passes.length >= before.passed && before.uncounted.length === 0;
  const gone = without(before.failures, now.failures);
  return without(now.failures, before.failures).filter((name) => {
    if (before.passes.includes(name) || before.uncounted.includes(name)) return true;
    if (onlyTests && namesEveryPass) return false;
    if (written.includes(name)) return !onlyTests;
    // An old test can fail for the first time because its file now loads.
    const nowLoads = gone.some((file) => name.startsWith(file) || (namesEveryPass && /[./]/.test(file)));
    return !nowLoads;
  });
}

/** Names can repeat or be missing, so the counts must agree with them. */
function countsAreWorse(before: TestReport, now: TestReport): boolean {
  const named = without(now.failures, before.failures).length;
  return now.passed < before.passed || now.failed - named > before.failed;
}

const hasFailedTests = (tests: TestReport | undefined): tests is TestReport =>
  tests !== undefined && tests.failures.length > 0;

/** Each of `others` takes away one equal item. */
function without(items: string[], others: string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of others) counts.set(item, (counts.get(item) ?? 0) + 1);
  return items.filter((item) => {
    const left = counts.get(item) ?? 0;
    counts.set(item, left - 1);
    return left <= 0;
  });
}
