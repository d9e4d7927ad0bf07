// The spec reporter of node:test. Its other usual reporter prints TAP.
import { sep } from 'node:path';
import { addName, emptyReport, type Reader } from '../report.js';
import { isTestSuite } from '../test-files.js';

const TOTALS = { pass: 'passed', fail: 'failed', cancelled: 'failed', skipped: 'skipped', todo: 'skipped' } as const;

/**
 * node:test reports a file in which no test ran as one test that has the file's path, which is absolute in Node 20 and
 * relative later. A real test can have a name such as `GET /app.js`.
 */
export function isFileName(name: string, folder: string): boolean {
  if (!/\.[cm]?[jt]sx?$/.test(name)) return false;
  if (name.startsWith(folder + sep)) return true;
  const path = name.replaceAll('\\', '/');
  const startsWithWord = /^[^/]*\s/.test(path);
  return !startsWithWord && isTestSuite(path);
}

export function nodeReader(folder: string): Reader {
  const report = emptyReport();
  let [seen, inFailures, suite] = [false, false, ''];
  const files = { passed: 0, failed: 0 };

  function readTest(indent: string, passed: boolean, name: string): void {
    if (inFailures && !passed && !indent) {
      addName(report.failures, name);
      return;
    }
    const isFile = !indent && name !== suite && isFileName(name, folder);
    if (isFile) files[passed ? 'passed' : 'failed']++;
    if (passed) addName(isFile ? report.uncounted : report.passes, name);
  }

  return {
    read(line) {
      const [, indent = '', mark, name] = /^( *)([✔✖]) (.*) \([\d.]+ms\)$/.exec(line) ?? [];
      if (name) readTest(indent, mark === '✔', name);
      if (line.startsWith('▶ ')) suite = line.slice(2);
      if (line === '✖ failing tests:') inFailures = true;
      const [, total, count] = /^ℹ (pass|fail|cancelled|skipped|todo) (\d+)$/.exec(line) ?? [];
      if (!total) return;
      [seen, inFailures] = [true, false];
      report[TOTALS[total as keyof typeof TOTALS]] += Number(count);
    },
    end() {
      if (!seen) return undefined;
      const [passed, failed] = [report.passed - files.passed, report.failed - files.failed];
      return { ...report, passed: Math.max(passed, 0), failed: Math.max(failed, 0) };
    },
  };
}
