// The one runner of the project's commands. It returns what happened as data.
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { excerptOfLog } from '../base/check-output.js';
import { type Exit, type Supervision, supervise } from '../base/job.js';
import { startShellJob, stoppingAtFailure } from '../base/shell-job.js';
import type { Check } from '../loop/values.js';
import { type Problems, readProblems } from './problems.js';
import { readOutput } from './read-output.js';
import type { TestReport } from './report.js';
import { readReportFiles } from './report-files.js';
import type { Site } from './site.js';

export interface CheckResult extends Exit {
  command: string;
  passed: boolean;
  /** More than 1 for a check that was tried again. All else here is about the last try. */
  tries: number;
  ms: number;
  /** Missing where the output tells nothing of tests. */
  tests?: TestReport;
  /** What a run that failed complains of. */
  problems?: Problems;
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

export interface Ran extends Exit {
  /** The command as the shell got it. */
  line: string;
  began: number;
  /** Where in the log its output starts, and how long that is. */
  start: number;
  bytes: number;
}

export async function runCheck({ run: command, retries = 0 }: Check, run: Run): Promise<CheckResult> {
  for (let tries = 1; ; tries++) {
    const supervision = run.supervision();
    const result = await tryCheck(command, run, supervision);
    if (result.passed || result.timedOut || tries > retries || supervision.signal.aborted) return { ...result, tries };
  }
}

/** For a run that belongs to no iteration. Its log is gone afterwards. */
export async function runUnrecorded(check: Check, site: Site, supervision: Supervision): Promise<CheckResult> {
  const logs = mkdtempSync(join(tmpdir(), 'ralph-check-'));
  try {
    return await runCheck(check, { ...site, log: join(logs, 'check.log'), supervision: () => supervision });
  } finally {
    rmSync(logs, { recursive: true, force: true });
  }
}

/** Every command of the project's starts here, be it a check, a score or a setup. */
export async function runCommand(command: string, site: Site, log: string, supervision: Supervision): Promise<Ran> {
  mkdirSync(dirname(log), { recursive: true });
  appendFileSync(log, `\n$ ${command}\n`);
  const { size: start, mtimeMs: began } = statSync(log);
  const line = site.relocate?.(command) ?? command;
  const exit = await supervise(
    startShellJob(await stoppingAtFailure(line), site.folder, site.env ?? {}, log),
    supervision,
  );
  // A command can clean the project, and the log with it.
  const size = statSync(log, { throwIfNoEntry: false })?.size ?? 0;
  return { ...exit, line, began, start, bytes: Math.max(size - start, 0) };
}

async function tryCheck(command: string, run: Run, supervision: Supervision): Promise<Omit<CheckResult, 'tries'>> {
  const { folder, log } = run;
  const { code, timedOut, line, began, start, bytes } = await runCommand(command, run, log, supervision);
  const result = { code, timedOut, command, passed: code === 0, ms: Date.now() - began, log, output: '' };
  const printed = bytes > 0 ? await readOutput(log, folder, start) : undefined;
  const tests = printed ?? (await readReportFiles(line, folder, began, { log, start }));
  if (result.passed) return { ...result, tests };
  const output = bytes > 0 ? await excerptOfLog(log, start) : '';
  return { ...result, tests, output, problems: readProblems(log, bytes, folder) };
}
