import { addName, countOf, emptyReport, type Reader } from '../report.js';

export function vitestReader(): Reader {
  const report = emptyReport();
  let seen = false;
  return {
    read(line) {
      addName(report.failures, /^ FAIL {2}(.*?)(?: \[ .* \])?$/.exec(line)?.[1]);
      // Only the verbose reporter gives a passed test its full name.
      addName(report.passes, /^ ✓ (.* > .*?)(?: \d+ms)?$/.exec(line)?.[1]);
      seen ||= line.startsWith('No test files found, exiting');
      const summary = /^ +Tests {2}(no tests|\d.*\(\d+\))$/.exec(line)?.[1];
      if (!summary) return;
      seen = true;
      report.passed += countOf(summary, 'passed');
      report.failed += countOf(summary, 'failed');
      report.skipped += countOf(summary, 'skipped|todo|expected fail');
    },
    end: () => (seen ? report : undefined),
  };
}
