// The list, line and dot reporters of Playwright. Only the first names the tests that passed.
import { addName, emptyReport, type Reader } from '../report.js';

const TOTALS = {
  passed: 'passed',
  flaky: 'passed',
  failed: 'failed',
  interrupted: 'skipped',
  skipped: 'skipped',
  'did not run': 'skipped',
} as const;
const TOTAL = new RegExp(`^ {2}(\\d+) (${Object.keys(TOTALS).join('|')})(?: \\([\\d.]+\\w+\\))?$`);
const PASS = /^ {2}(?:✓|ok) +\d+ (.* › .*?)(?: \(retry #\d+\))?(?: \([\d.]+\w+\))?$/;

export function playwrightReader(): Reader {
  const report = emptyReport();
  let [seen, isRunning, inFailures] = [false, false, false];
  return {
    read(line) {
      seen ||= /^Error: No tests found\.?$/.test(line);
      isRunning ||= /^Running \d+ tests? using \d+ workers?/.test(line);
      if (!isRunning) return;
      addName(report.passes, nameIn(PASS.exec(line)?.[1]));
      inFailures &&= /^ {4}\S.* › /.test(line);
      if (inFailures) addName(report.failures, nameIn(line));
      const [, count, total] = TOTAL.exec(line) ?? [];
      if (!total) return;
      [seen, inFailures] = [true, total === 'failed'];
      report[TOTALS[total as keyof typeof TOTALS]] += Number(count);
    },
    end: () => (seen ? report : undefined),
  };
}

/** The line and column are left out, since a test is the same test when its file grows above it. */
const nameIn = (printed: string | undefined): string | undefined =>
  printed
    ?.replace(/:\d+:\d+ › /, ' › ')
    .replace(/ ─+$/, '')
    .replaceAll(' › ', ' > ');
