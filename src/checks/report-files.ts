// Maven, Gradle and others tell of their tests in JUnit XML files, and not in what they print.
import { statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { namesIn } from '../base/locate.js';
import { readOutput } from './read-output.js';
import { mergeReports, ownedBy, type TestReport } from './report.js';
import { findBuildFiles } from './runners/build-files.js';
import { reuseIn } from './runners/gradle.js';

const USUAL_FOLDERS = [
  '.',
  'target/surefire-reports',
  'build/test-results/test',
  'test-results',
  'test-reports',
  'reports',
];
const IN_MODULES = ['target/surefire-reports/*.xml', 'build/test-results/*/*.xml'];
const IN_MODULE = /^(.*)[\\/](?:target[\\/]surefire-reports|build[\\/]test-results[\\/]([^\\/]+))[\\/][^\\/]+$/;
const JAVA_BUILD = /gradle|mvn|^pom\.xml$/;

interface Printed {
  log: string;
  /** The byte of the log at which the check's output starts. */
  start: number;
}

/** A file counts if it was written `since` the check began, or if Gradle has found it to be up to date. */
export async function readReportFiles(
  command: string,
  folder: string,
  since: number,
  { log, start }: Printed,
): Promise<TestReport | undefined> {
  const isJava = [command, ...namesIn(folder)].some((text) => JAVA_BUILD.test(text));
  const files = [...usualFiles(command, folder), ...(isJava ? await findBuildFiles(folder, IN_MODULES) : [])];
  const isReused = isJava ? await reuseIn({ command, folder, log, start }) : () => false;
  const reports: TestReport[] = [];
  for (const file of new Set(files.map((path) => resolve(folder, path)))) {
    const stat = statSync(file, { throwIfNoEntry: false });
    if (!stat?.isFile()) continue;
    const [, module = folder, task] = IN_MODULE.exec(file) ?? [];
    const holds = stat.mtimeMs >= since || (task && isReused({ module, task, writtenAt: stat.mtimeMs }));
    const report = holds && (await readOutput(file, folder));
    if (report) reports.push(ownedBy(relative(folder, module), report));
  }
  return mergeReports(reports);
}

function usualFiles(command: string, folder: string): string[] {
  const named = command.split(/[\s='"]+/);
  const usual = USUAL_FOLDERS.flatMap((each) => namesIn(join(folder, each)).map((name) => join(each, name)));
  return [...named, ...usual].filter((path) => path.endsWith('.xml'));
}
