import { addName, emptyReport, type Reader } from '../report.js';

/** The second of each pair is the mark in coloured output. */
const TEST = /^(?:(\(pass\)|✓)|(\(fail\)|✗)) (.*?)(?: \[[\d.]+m?s\])?$/;
const noTotals = () => ({ pass: 0, fail: 0, skip: 0, todo: 0, error: 0 });

export function bunReader(): Reader {
  const report = emptyReport();
  let [seen, isRunning] = [false, false];
  let file: string | undefined;
  let totals = noTotals();
  /** A run that --bail ends prints no totals, so its lines are counted too. */
  let listed = noTotals();

  function readTest(line: string): void {
    if (/^(?:\(skip\)|\(todo\)|»|✎) /.test(line)) listed.skip++;
    const [, pass, , title] = TEST.exec(line) ?? [];
    if (!title) return;
    listed[pass ? 'pass' : 'fail']++;
    addName(pass ? report.passes : report.failures, `${file} > ${title}`);
  }

  function endRun(ran: number): void {
    const hasTotals = totals.pass + totals.fail > 0;
    const { pass, fail, skip, todo, error } = hasTotals ? totals : { ...listed, pass: ran - listed.fail - listed.skip };
    report.passed += Math.max(pass, 0);
    // A file that does not load is among the failures, but is no test.
    report.failed += Math.max(fail - error, 0);
    report.skipped += skip + todo;
    [seen, isRunning, file, totals, listed] = [true, false, undefined, noTotals(), noTotals()];
  }

  return {
    read(line) {
      isRunning ||= /^bun test v\d/.test(line);
      if (!isRunning) return;
      file = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/.exec(line)?.[1] ?? file;
      // A long run ends by listing some tests again, without their files.
      if (/^\d+ tests? (?:failed|skipped|todo):$/.test(line)) file = undefined;
      if (file) readTest(line);
      if (line === '# Unhandled error between tests') addName(report.failures, file);
      const [, count, total] = /^ ?(\d+) (pass|fail|skip|todo|error)s?$/.exec(line) ?? [];
      if (total) totals[total as keyof typeof totals] = Number(count);
      seen ||= /^(?:The following filters did not match any test files|No tests found!)/.test(line);
      const ran = /^Ran (\d+) tests? across \d+ files?\./.exec(line)?.[1];
      if (ran) endRun(Number(ran));
    },
    end: () => (seen ? report : undefined),
  };
}
