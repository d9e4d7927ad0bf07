import { addName, countOf, emptyReport, type Reader } from '../report.js';

const OUTCOME = '\\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests \\w+)';
const SUMMARY = new RegExp(`^(?:=+ )?(no tests ran|${OUTCOME}(?:, ${OUTCOME})*) in [\\d.]+ ?s`);
/** One mark for each test, and then how far the run has come. A run that -x ends stops short of that. */
const PROGRESS = /^([.FEsxXRuy,-]+)(?: +\[ *(\d+%|\d+\/\d+)\])?$/;

export function pytestReader(): Reader {
  const report = emptyReport();
  let seen = false;
  /** With -qq there is no summary, so the marks of a run count unless one follows. */
  let marks = { passed: 0, failed: 0, skipped: 0 };
  let [isRunOver, cutShort] = [false, ''];

  function addMarks(text: string): void {
    seen = true;
    marks.passed += text.replace(/[^.X]/g, '').length;
    marks.failed += text.replace(/[^F]/g, '').length;
    marks.skipped += text.replace(/[^sx]/g, '').length;
  }

  function endRun({ passed, failed, skipped } = marks): void {
    report.passed += passed;
    report.failed += failed;
    report.skipped += skipped;
    [marks, isRunOver] = [{ passed: 0, failed: 0, skipped: 0 }, false];
  }

  function readProgress(line: string): void {
    const [, text = '', share] = PROGRESS.exec(line) ?? [];
    if ((share && isRunOver) || /^=+ test session starts =+$/.test(line)) endRun();
    if (share) addMarks(text);
    if (/^=+ (?:FAILURES|ERRORS) =+$/.test(line) && cutShort) addMarks(cutShort);
    if (/^=+ short test summary info =+$/.test(line)) [seen, isRunOver] = [true, true];
    isRunOver ||= share === '100%';
    cutShort = share ? '' : text;
  }

  return {
    read(line) {
      // The id of a case is in brackets, and can itself hold the dash that sets off the message.
      addName(report.failures, /^(?:FAILED|ERROR) ([^\s[]+\.\w+(?:::[^\s[]+(?:\[.*?\])?)?)(?: - |$)/.exec(line)?.[1]);
      addName(report.passes, /^([^\s:]+::.*) PASSED\b/.exec(line)?.[1]);
      readProgress(line);
      const summary = SUMMARY.exec(line)?.[1];
      if (!summary) return;
      seen = true;
      // An error is not counted: it can be a file that did not load, or the clean-up of a test that is counted already.
      endRun({
        passed: countOf(summary, 'passed|xpassed'),
        failed: countOf(summary, 'failed'),
        skipped: countOf(summary, 'skipped|xfailed'),
      });
    },
    end() {
      endRun();
      return seen ? report : undefined;
    },
  };
}
