import { addName, countOf, emptyReport, type Reader } from '../report.js';

/** Jest heads these as it heads a failed test. */
const NOT_A_TEST = /^(?:Console$|Validation |Deprecation Warning|Cannot log after|process\.exit called)/;

export function jestReader(): Reader {
  const report = emptyReport();
  let [seen, file] = [false, ''];
  return {
    read(line) {
      file = /^ ?FAIL +(?:\.\/)?(.*?)(?: \([\d.]+ m?s\))?$/.exec(line)?.[1] ?? file;
      const heading = /^ {2}● (.*)/.exec(line)?.[1];
      if (heading === 'Test suite failed to run') addName(report.failures, file);
      else if (heading && !NOT_A_TEST.test(heading)) addName(report.failures, heading.replaceAll(' › ', ' > '));
      seen ||= line.startsWith('No tests found, exiting');
      const summary = /^Tests: +(.*\d total)$/.exec(line)?.[1];
      if (!summary) return;
      seen = true;
      report.passed += countOf(summary, 'passed');
      report.failed += countOf(summary, 'failed');
      report.skipped += countOf(summary, 'skipped|todo');
    },
    end: () => (seen ? report : undefined),
  };
}
