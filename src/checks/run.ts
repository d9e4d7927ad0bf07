// Runs one check, and returns its result as data.
import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { excerptOfLog } from '../base/check-output.js';
import { type Exit, type Supervision, supervise } from '../base/job.js';
import { startShellJob } from '../base/shell-job.js';
import type { Check } from '../loop/values.js';
import type { Site } from './copy.js';
import { readOutput } from './read-output.js';
import type { TestReport } from './report.js';
import { readReportFiles } from './report-files.js';

export interface CheckResult extends Exit {
  command: string;
  passed: boolean;
  /** More than 1 for a check that was tried again. All else here is about the last try. */
  tries: number;
  ms: number;
  /** Missing where the output tells nothing of tests. */
  tests?: TestReport;
  /** The part of the output that tells why it failed. */
  output: string;
  /** The file that holds all of the output. */
  log: string;
}

export interface Run extends Site {
  log: string;
  /** Called before each try. */
  supervision(): Supervision;
}

export async function runCheck({ run: command, retries = 0 }: Check, run: Run): Promise<CheckResult> {
  for (let tries = 1; ; tries++) {
    const supervision = run.supervision();
    const result = await tryCheck(command, run, supervision);
    if (result.passed || result.timedOut || tries > retries || supervision.signal.aborted) return { ...result, tries };
  }
}

async function tryCheck(command: string, run: Run, supervision: Supervision): Promise<Omit<CheckResult, 'tries'>> {
  const { folder, env = {}, log } = run;
  mkdirSync(dirname(log), { recursive: true });
  appendFileSync(log, `\n$ ${command}\n`);
  const { size: start, mtimeMs: began } = statSync(log);
  const line = run.relocate?.(command) ?? command;
  const exit = await supervise(startShellJob(line, folder, env, log), supervision);
  const result = { ...exit, command, passed: exit.code === 0, ms: Date.now() - began, log, output: '' };

  // A check can clean the project, and the log with it.
  const size = statSync(log, { throwIfNoEntry: false })?.size ?? 0;
  const printed = size > start ? await readOutput(log, folder, start) : undefined;
  const tests = printed ?? (await readReportFiles(line, folder, began));
  if (result.passed || size <= start) return { ...result, tests };
  return { ...result, tests, output: await excerptOfLog(log, start) };
}
