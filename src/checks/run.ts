// The one runner of the project's commands. It returns what happened as data.

import { appendFileSync, createReadStream, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { readEnd } from '../base/files.js';
import { type Exit, type Supervision, supervise } from '../base/job.js';
import { sizeOf } from '../base/json-lines.js';
import { mask } from '../base/secrets.js';
import { startShellJob, stoppingAtFailure } from '../base/shell-job.js';
import { oneLine } from '../base/text.js';
import type { Check } from '../loop/values.js';
import { asShellLine, confined, NOT_STARTED } from '../sandbox/confine.js';
import type { Policy } from '../sandbox/policy.js';
import { asSpan } from '../store/activity.js';
import { excerptOfLog, failingPassages } from './excerpt.js';
import { type Problems, readProblems } from './problems.js';
import { readOutput } from './read-output.js';
import type { TestReport } from './report.js';
import { readReportFiles } from './report-files.js';
import type { Site } from './site.js';
import { Temporary } from './temporary.js';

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
  /** The file that holds the output. */
  log: string;
}

export interface Run extends Site {
  log: string;
  /** Called before each try. */
  supervision(): Supervision;
}

/** A command that has ended. */
export interface Ran extends Exit {
  /** The command as the shell got it. */
  line: string;
  began: number;
  /** A private file with all that it printed, and the size of that. */
  output: string;
  bytes: number;
}

const MOST_LOGGED = { each: 2 * 2 ** 20, inAll: 8 * 2 ** 20, afterThat: 2 ** 16 };

export async function runCheck({ run: command, retries = 0, sandbox }: Check, given: Run): Promise<CheckResult> {
  const run = sandbox === false ? { ...given, policy: undefined } : given;
  for (let tries = 1; ; tries++) {
    const supervision = run.supervision();
    const result = await runCommand(command, { ...run, supervision: () => supervision }, (ran) =>
      resultOf(command, run, ran),
    );
    if (result.passed || result.timedOut || tries > retries || supervision.signal.aborted) return { ...result, tries };
  }
}

/** For a run that belongs to no iteration. Its log is gone afterwards. */
export async function runUnrecorded(check: Check, site: Site, supervision: Supervision): Promise<CheckResult> {
  const logs = new Temporary('log');
  try {
    return await runCheck(check, { ...site, log: join(logs.folder, 'check.log'), supervision: () => supervision });
  } finally {
    await logs.remove();
  }
}

/** Every command of the project's starts here, be it a check, a score or a setup. `read` gets its whole output. */
export async function runCommand<T>(command: string, run: Run, read: (ran: Ran) => Promise<T> | T): Promise<T> {
  const supervision = run.supervision();
  const temporary = new Temporary('output');
  try {
    const output = join(temporary.folder, 'output');
    writeFileSync(output, '');
    const began = statSync(output).mtimeMs;
    const line = run.relocate?.(command) ?? command;
    const plain = await stoppingAtFailure(line);
    const script = run.policy ? `exec ${asShellLine(confined(withVariablesOf(run), ['/bin/sh', '-c', plain]))}` : plain;
    const execute = () => supervise(startShellJob(script, run.folder, run.env ?? {}, output), supervision);
    const exit = await (run.lane ? asSpan(run.lane, 'check', execute) : execute());
    await addToLog(run.log, command, output);
    if (run.policy && exit.code === NOT_STARTED.code && readEnd(output, 2000).includes(NOT_STARTED.text)) {
      throw new Refusal(`${oneLine(readEnd(output, 2000), 400)}. Run ralph doctor.`);
    }
    return await read({ ...exit, line, began, output, bytes: statSync(output).size });
  } finally {
    await temporary.remove();
  }
}

async function resultOf(command: string, { folder, log }: Run, ran: Ran): Promise<Omit<CheckResult, 'tries'>> {
  const { code, timedOut, line, began, output, bytes } = ran;
  const result = { code, timedOut, command, passed: code === 0, ms: Date.now() - began, log, output: '' };
  const printed = bytes > 0 ? await readOutput(output, folder, 0) : undefined;
  const tests = printed ?? (await readReportFiles(line, folder, began, { log: output, start: 0 }));
  if (result.passed) return { ...result, tests };
  return { ...result, tests, output: await excerptOfLog(output), problems: readProblems(output, bytes, folder) };
}

/** Secrets are masked. Of a long output it keeps the start, the failing lines and the end. */
async function addToLog(log: string, command: string, output: string): Promise<void> {
  const { size } = statSync(output);
  // A check that runs again and again shares one log, and must not fill the disk through it.
  const room = sizeOf(log) < MOST_LOGGED.inAll ? MOST_LOGGED.each : MOST_LOGGED.afterThat;
  let text = readEnd(output, room);
  if (size > room) {
    const start = Buffer.concat(await createReadStream(output, { end: room / 8 }).toArray()).toString();
    const gap = `\n[Ralph kept the start, the failing lines and the end of ${size} bytes]\n`;
    const passages = [
      start.slice(0, start.lastIndexOf('\n') + 1),
      ...(await failingPassages(output, 0)),
      text.replace(/^.{0,1000}/, ''),
    ];
    text = passages.join(gap);
  }
  mkdirSync(dirname(log), { recursive: true, mode: 0o700 });
  appendFileSync(log, mask(`\n$ ${command}\n${text}`));
}

/** What Ralph itself sets for a command gets through, unless it is one of the person's that was only moved into a copy. */
function withVariablesOf({ policy, env = {} }: Run): Policy | undefined {
  const own = Object.keys(env).filter((name) => process.env[name] === undefined);
  return policy && { ...policy, variables: [...policy.variables, ...own] };
}
