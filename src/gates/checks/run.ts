// Runs one check, and returns its result as data.
import { spawn } from 'node:child_process';
import { appendFileSync, closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { readEnd } from '../../base/files.js';
import { type Exit, type Supervision, startJob, supervise } from '../../base/job.js';
import { usefulEnd } from '../../base/text.js';
import type { Check } from '../../loop/values.js';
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

/** The output goes straight to the log and never through this process, so its size costs no memory. */
async function tryCheck(command: string, run: Run, supervision: Supervision): Promise<Omit<CheckResult, 'tries'>> {
  const { folder, env = {}, log } = run;
  mkdirSync(dirname(log), { recursive: true });
  appendFileSync(log, `\n$ ${command}\n`);
  const { size: start, mtimeMs: began } = statSync(log);
  const descriptor = openSync(log, 'a');
  const line = run.relocate?.(command) ?? command;
  const child = startJob(folder, env, (options) =>
    spawn(line, { ...options, shell: true, stdio: ['ignore', descriptor, descriptor] }),
  );
  closeSync(descriptor);
  const exit = await supervise(child, supervision);
  const result = { ...exit, command, passed: exit.code === 0, ms: Date.now() - began, log, output: '' };

  // A check can clean the project, and the log with it.
  const size = statSync(log, { throwIfNoEntry: false })?.size ?? 0;
  const printed = size > start ? await readOutput(log, folder, start) : undefined;
  const tests = printed ?? (await readReportFiles(line, folder, began));
  if (result.passed || size <= start) return { ...result, tests };
  return { ...result, tests, output: usefulEnd(readEnd(log, Math.min(size - start, 64_000))) };
}
