import { addName, countOf, emptyReport, type Reader } from '../report.js';

const OUTCOME = '\\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests \\w+)';
const SUMMARY = new RegExp(`^(?:=+ )?(no tests ran|${OUTCOME}(?:, ${OUTCOME})*) in [\\d.]+ ?s`);

export function pytestReader(): Reader {
  const report = emptyReport();
  let seen = false;
  return {
    read(line) {
      // The id of a case is in brackets, and can itself hold the dash that sets off the message.
      addName(report.failures, /^(?:FAILED|ERROR) ([^\s[]+\.\w+(?:::[^\s[]+(?:\[.*?\])?)?)(?: - |$)/.exec(line)?.[1]);
      addName(report.passes, /^([^\s:]+::.*) PASSED\b/.exec(line)?.[1]);
      const summary = SUMMARY.exec(line)?.[1];
      if (!summary) return;
      seen = true;
      // An error is not counted: it can be a file that did not load, or the clean-up of a test that is counted already.
      report.passed += countOf(summary, 'passed|xpassed');
      report.failed += countOf(summary, 'failed');
      report.skipped += countOf(summary, 'skipped|xfailed');
    },
    end: () => (seen ? report : undefined),
  };
}
