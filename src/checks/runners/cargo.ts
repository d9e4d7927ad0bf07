import { addName, countOf, emptyReport, type Reader } from '../report.js';

export function cargoReader(): Reader {
  const report = emptyReport();
  let seen = false;
  return {
    read(line) {
      const [, name, outcome] = /^test (.*?)(?: - should panic)? \.\.\. (ok|FAILED)$/.exec(line) ?? [];
      addName(outcome === 'ok' ? report.passes : report.failures, name);
      // The form of --quiet.
      addName(report.failures, /^(\S+) --- FAILED$/.exec(line)?.[1]);
      if (!/^test result: (?:ok|FAILED)\. /.test(line)) return;
      seen = true;
      report.passed += countOf(line, 'passed');
      report.failed += countOf(line, 'failed');
      report.skipped += countOf(line, 'ignored');
    },
    end: () => (seen ? report : undefined),
  };
}
