// The checks must exit 0.

import { spawn } from 'node:child_process';
import { appendFileSync, closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { readEnd } from '../base/files.js';
import { type Exit, jobOptions, supervise } from '../base/job.js';
import { recordsOf } from '../base/locate.js';
import { findProgram } from '../base/program.js';
import { bullets, firstFew, quoted, usefulEnd } from '../base/text.js';
import { changesBetween } from '../git/diff.js';
import { readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { type Check, milliseconds } from '../loop/values.js';
import { type Gate, type GateContext, type GateResult, type Preparation, pass } from './gate.js';
import { gateState } from './state.js';

export const gate: Gate = { when: ['task', 'claim'], options: ['verify'], slow: true, prepare, rules, judge };

/** How many times in a row a check has timed out. */
const state = gateState('verify', (z) => z.object({ timeouts: z.number() }), { timeouts: 0 });

const SHELL_WORDS =
  /^(cd|echo|exit|export|set|test|true|false|type|if|for|while|case|exec|eval|command|source|call|dir|umask|ulimit|\.)$/;

async function prepare({ settings: { verify }, folder }: Loop): Promise<Preparation> {
  const notices = verify.flatMap(({ run }) => {
    const [, inQuotes, bare] = /^(?:\w+=\S*\s+)*(?:"([^"$%]+)"|([\w./\\-]+))(?=[\s;&|]|$)/.exec(run) ?? [];
    const program = inQuotes ?? bare;
    if (!program || SHELL_WORDS.test(program) || findProgram(program, folder)) return [];
    return [`${program} was not found, so the check "${run}" will fail until it exists.`];
  });
  return { notices };
}

function rules({ settings }: Loop): string[] {
  return [`These checks must pass:\n${bullets(settings.verify.map(({ run }) => run))}`];
}

async function judge(context: GateContext): Promise<GateResult> {
  const { loop } = context;
  const log = `checks-${loop.iteration}.log`;
  const file = recordsOf(loop, log);
  const results: string[] = [];
  let flaky = false;
  const before = await context.snapshot();
  for (const check of loop.settings.verify.filter(({ final }) => !(final && context.moment === 'task'))) {
    let [result, tries] = [await runCheck(context, check, file), 1];
    for (; result.code !== 0 && !result.timedOut && tries <= (check.retries ?? 0); tries++) {
      result = await runCheck(context, check, file);
    }
    if (result.code !== 0) return { ...failure(context, check, result, file), log };
    flaky ||= tries > 1;
    results.push(tries > 1 ? `${check.run} (flaky: passed on try ${tries})` : check.run);
  }
  if (state.of(loop).timeouts > 0) context.remember(state.set(loop, { timeouts: 0 }));
  if (results.length === 0) return pass('');
  return { ...pass((await caveat(context, before)) + results.join('; ')), flaky, log };
}

/** A check that passed before a file changed has not seen that change. New files are most likely a check's own output. */
async function caveat(context: GateContext, before: Snapshot | null): Promise<string> {
  const after = await context.snapshot();
  if (!before || !after || before.tree === after.tree) return '';
  const changes = await changesBetween(shadowOf(context.loop), before.tree, after.tree, false);
  const files = changes.filter(({ status }) => status !== 'A').map(({ path }) => readable(path));
  return files.length > 0 ? `(${firstFew(files, 3).join(', ')} changed while they ran) ` : '';
}

/** The output goes straight to the log and never through this process, so its size costs no memory. */
async function runCheck(context: GateContext, { run }: Check, file: string): Promise<Exit & { output: string }> {
  const { loop } = context;
  mkdirSync(recordsOf(loop), { recursive: true });
  appendFileSync(file, `\n$ ${run}\n`);
  const [start, log] = [statSync(file).size, openSync(file, 'a')];
  const child = spawn(run, { ...jobOptions(loop.folder), shell: true, stdio: ['ignore', log, log] });
  closeSync(log);
  const exit = await supervise(child, context.supervision(milliseconds(loop.settings.verify_timeout)));
  context.ensureWanted();
  return { ...exit, output: usefulEnd(readEnd(file, Math.min(statSync(file).size - start, 64_000))) };
}

function failure(
  context: GateContext,
  { run }: Check,
  { code, timedOut, output }: Exit & { output: string },
  file: string,
): GateResult {
  const { verify_timeout } = context.loop.settings;
  const { timeouts } = state.of(context.loop);
  const what = timedOut ? `timed out after ${verify_timeout}` : `failed with exit code ${code}`;
  const feedback = [
    `Not done: the check \`${run}\` ${what}. Fix the cause. The end of its output (all of it is in ${file}):\n${quoted(output)}`,
  ];
  const again = timedOut && timeouts > 0;
  context.remember(state.set(context.loop, { timeouts: timedOut && !again ? 1 : 0 }));
  if (!again) return { kind: 'retry', detail: `${run} ${what}`, feedback };
  const detail = `The check "${run}" ${what}, twice in a row. If it needs longer, resume with a higher --verify-timeout.`;
  return { kind: 'pause', reason: 'gate-error', detail };
}
