// cargo test, and cargo nextest. What nextest shows of a test's output has the lines of cargo test in it.
import { addName, countOf, emptyReport, type Reader } from '../report.js';

const NEXTEST_RESULT = /^ *(TRY \d+ )?([A-Z][A-Z+-]+)(?: \d+\/\d+)? \[ *[\d.]+s\] (?:\([^)]*\) )?(\S+) +(.+)$/;
const NEXTEST_SUMMARY = /^ +Summary \[ *[\d.]+s\] [\d/]+ tests? run: (.*)/;
const NEXTEST_FAILURE = /FAIL|^(?:SIG\w+|SEGV|ABRT|ABORT|TIMEOUT|TMT|FL\+LK)$/;

export function cargoReader(): Reader {
  const report = emptyReport();
  let [seen, inNextest] = [false, false];

  function readCargo(line: string): void {
    const [, name, outcome] = /^test (.*?)(?: - should panic)? \.\.\. (ok|FAILED)$/.exec(line) ?? [];
    addName(outcome === 'ok' ? report.passes : report.failures, name);
    // The form of --quiet.
    addName(report.failures, /^(\S+) --- FAILED$/.exec(line)?.[1]);
    if (/^test result: (?:ok|FAILED)\. /.test(line)) readTotals(line);
  }

  function readNextest(line: string): void {
    const [, isTry, status = '', binary, test] = NEXTEST_RESULT.exec(line) ?? [];
    if (/^(?:PASS|LEAK|FLAKY)$/.test(status)) addName(report.passes, `${binary} > ${test}`);
    // A later try may pass. A test whose last try fails is listed again below the summary.
    else if (NEXTEST_FAILURE.test(status) && !(isTry && inNextest)) addName(report.failures, `${binary} > ${test}`);
    const summary = NEXTEST_SUMMARY.exec(line)?.[1];
    if (!summary) return;
    inNextest = false;
    readTotals(summary);
  }

  function readTotals(totals: string): void {
    seen = true;
    report.passed += countOf(totals, 'passed');
    report.failed += countOf(totals, 'failed|exec failed|timed out');
    report.skipped += countOf(totals, 'ignored|skipped');
  }

  return {
    read(line) {
      inNextest ||= /^ +Starting \d+ tests? across \d+ binar/.test(line);
      if (inNextest || seen) readNextest(line);
      if (!inNextest) readCargo(line);
    },
    end: () => (seen ? report : undefined),
  };
}
