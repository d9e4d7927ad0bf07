// Maven, Gradle and others tell of their tests in JUnit XML files, and not in what they print.

import { existsSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { findBuildFiles } from '../base/globs.js';
import { namesIn } from '../base/locate.js';
import { linesOf } from './log-lines.js';
import { readOutput } from './read-output.js';
import { mergeReports, ownedBy, type TestReport } from './report.js';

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

// Gradle does not run a test task again on the same inputs. The XML reports of its last run then still hold.

const REUSED = /^> Task (?:.*:)?([^:\s]*):([^:\s]+) (?:UP-TO-DATE|FROM-CACHE)$/;
const ASKS_FOR_TESTS = /gradle.*[\s:](?:\w*[tT]est|check|build)\b/;
const BUILD_SCRIPTS = ['build.gradle', 'build.gradle.kts'];
const SETTINGS = ['settings.gradle', 'settings.gradle.kts'];

export interface GradleReport {
  /** The folder of its module. */
  module: string;
  task: string;
  writtenAt: number;
}

interface Run {
  command: string;
  folder: string;
  log: string;
  /** The byte of the log at which its output starts. */
  start: number;
}

/** Returns a test of whether this run has reused a report. */
async function reuseIn({ command, folder, log, start }: Run): Promise<(report: GradleReport) => boolean> {
  const reused: { project: string; task: string }[] = [];
  let namesTasks = false;
  for await (const lines of existsSync(log) ? linesOf(log, start) : []) {
    for (const line of lines) {
      namesTasks ||= /^(?:> Task :|FAILURE: |BUILD )/.test(line);
      const [, project = '', task] = REUSED.exec(line) ?? [];
      if (task) reused.push({ project, task });
    }
  }
  if (!namesTasks) return (report) => ASKS_FOR_TESTS.test(command) && isNewerThanScripts(report, folder);
  const isFolderOf = (project: string, module: string) =>
    project
      ? project.endsWith(basename(module))
      : module === folder || SETTINGS.some((name) => existsSync(join(module, name)));
  return ({ module, task }) => reused.some((each) => each.task === task && isFolderOf(each.project, module));
}

/** With --quiet, Gradle names no task. An edit to a build script could have turned the tests off, and left their report. */
function isNewerThanScripts({ module, writtenAt }: GradleReport, folder: string): boolean {
  const scripts = [folder, module].flatMap((each) => [...BUILD_SCRIPTS, ...SETTINGS].map((name) => join(each, name)));
  const times = scripts.flatMap((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? []);
  return times.length > 0 && times.every((time) => time <= writtenAt);
}
