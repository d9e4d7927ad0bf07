// Gradle does not run a test task again on the same inputs. The XML reports of its last run then still hold.
import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { linesOf } from '../log-lines.js';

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
export async function reuseIn({ command, folder, log, start }: Run): Promise<(report: GradleReport) => boolean> {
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
