// Maven, Gradle and others tell of their tests in JUnit XML files, and not in what they print.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { namesIn } from '../base/locate.js';
import { readOutput } from './read-output.js';
import { mergeReports, type TestReport } from './report.js';

const USUAL_FOLDERS = [
  '.',
  'target/surefire-reports',
  'build/test-results/test',
  'test-results',
  'test-reports',
  'reports',
];

/** Only files that were written `since` the check began count. */
export async function readReportFiles(command: string, folder: string, since: number): Promise<TestReport | undefined> {
  const named = command.split(/[\s='"]+/);
  const usual = USUAL_FOLDERS.flatMap((each) => namesIn(join(folder, each)).map((name) => join(each, name)));
  const files = [...named, ...usual].filter((path) => path.endsWith('.xml')).map((path) => resolve(folder, path));
  const reports: TestReport[] = [];
  for (const file of new Set(files)) {
    const stat = statSync(file, { throwIfNoEntry: false });
    const report = stat?.isFile() && stat.mtimeMs >= since && (await readOutput(file, folder));
    if (report) reports.push(report);
  }
  return mergeReports(reports);
}
