// go test. It tells how many tests ran only with -v or -json.
import { addName, emptyReport, type Reader } from '../report.js';

const OUTCOMES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' } as const;

export function goReader(): Reader {
  const report = emptyReport();
  let [seen, verbose] = [false, false];
  return {
    read(printed) {
      const line = printed.startsWith('{"Time":') ? outputIn(printed) : printed;
      verbose ||= line.startsWith('=== RUN ');
      const [, outcome, test] = /^ *--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)/.exec(line) ?? [];
      if (outcome && verbose) report[OUTCOMES[outcome as keyof typeof OUTCOMES]]++;
      if (outcome === 'PASS') addName(report.passes, test);
      if (outcome === 'FAIL') addName(report.failures, test);

      const [, mark, name, rest = ''] = /^(ok {2}|FAIL|\? {3})\t(\S+)\s(.*)/.exec(line) ?? [];
      if (!mark) return;
      seen = true;
      if (mark === 'FAIL' && rest.endsWith('failed]')) addName(report.failures, name);
      if (mark === 'ok  ' && !verbose && !rest.includes('[no tests to run]')) addName(report.uncounted, name);
    },
    end: () => (seen ? report : undefined),
  };
}

/** An event of -json carries a line of the usual output. */
function outputIn(event: string): string {
  try {
    return String(JSON.parse(event).Output ?? '').trimEnd();
  } catch {
    return '';
  }
}
