// What the output of a check tells about its tests.

export interface TestReport {
  passed: number;
  failed: number;
  skipped: number;
  /** The names of failed tests, and of files that could not be loaded. */
  failures: string[];
  /** The names of passed tests. Many runners print none, or only some. */
  passes: string[];
  /** Files or packages that passed as a whole, without telling of any test in them. */
  uncounted: string[];
}

/** Follows the output of one kind of runner. It sees every line, also those of other programs. */
export interface Reader {
  read(line: string): void;
  /** Nothing, unless the output was this runner's. */
  end(): TestReport | undefined;
}

const MOST_NAMES = 5000;

export const emptyReport = (): TestReport => ({
  passed: 0,
  failed: 0,
  skipped: 0,
  failures: [],
  passes: [],
  uncounted: [],
});

export const testsRun = ({ passed, failed }: TestReport): number => passed + failed;

/** Lists are capped, so that output of any size is read in constant memory. */
export function addName(names: string[], name: string | undefined): void {
  // A slice of a string keeps the whole of it alive, and a copy does not.
  if (name && names.length < MOST_NAMES) names.push(Buffer.from(name.trim()).toString());
}

/** The sum of the numbers that stand before these words, as in "1 failed, 2 passed". */
export function countOf(summary: string, words: string): number {
  const matches = [...summary.matchAll(new RegExp(`(\\d+) (?:${words})\\b`, 'g'))];
  return matches.reduce((sum, [, count]) => sum + Number(count), 0);
}

/** One check can run several runners. */
export function mergeReports(reports: TestReport[]): TestReport | undefined {
  if (reports.length === 0) return undefined;
  const sum = (key: 'passed' | 'failed' | 'skipped') => reports.reduce((total, report) => total + report[key], 0);
  const names = (key: 'failures' | 'passes' | 'uncounted') =>
    [...new Set(reports.flatMap((report) => report[key]))].slice(0, MOST_NAMES);
  return {
    passed: sum('passed'),
    failed: sum('failed'),
    skipped: sum('skipped'),
    failures: names('failures'),
    passes: names('passes'),
    uncounted: names('uncounted'),
  };
}

export const renamed = (report: TestReport, rename: (name: string) => string): TestReport => ({
  ...report,
  failures: report.failures.map(rename),
  passes: report.passes.map(rename),
  uncounted: report.uncounted.map(rename),
});

/** Keeps apart the tests that have the same name in two packages or modules. */
export const ownedBy = (owner: string | undefined, report: TestReport): TestReport =>
  owner ? renamed(report, (name) => `${owner} > ${name}`) : report;

/** A test's name as its file spells it: without the path, the suites, the class or the case that runners add. */
export function titleOf(name: string): string {
  const last = name.split(/ > |::/).at(-1) ?? name;
  const inCode = /^(?:[\w.]+\.)?(test\w*)(?:\[.*\])?$|^(Test\w*)\//.exec(last);
  return inCode?.[1] ?? inCode?.[2] ?? last;
}
