// The checks must exit 0. A task of a plan may leave one failing where it has made nothing worse.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { bullets, firstFew, inert, oneLine, quoted } from '../base/text.js';
import { knownBaseline } from '../checks/baseline.js';
import { installCommandOf, nodeManagerOf } from '../checks/managers.js';
import { describeMissing, missingProgram, uninstalledProgram } from '../checks/missing.js';
import { changedCode, type Outcome, outcomesOf } from '../checks/outcomes.js';
import type { Result } from '../checks/results.js';
import { worktreeOf } from '../git/worktree.js';
import { fail, type Gate, type GateContext, type Preparation, pass, type Verdict } from '../loop/gate.js';
import { type Loop, lastGoodFiles, type Snapshot } from '../loop/loop.js';
import type { Check } from '../loop/values.js';
import { gateState } from '../store/gate-state.js';

export const gate: Gate = { when: ['task', 'try', 'claim'], options: ['verify'], slow: true, prepare, rules, judge };

const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'setup.py',
  'requirements.txt',
  'Cargo.toml',
  'go.mod',
  'Gemfile',
  'pom.xml',
  'build.gradle',
];

const BLANK = { timeouts: 0, missing: false, told: null };

const state = gateState(
  'verify',
  (z) =>
    z.object({
      /** How many times in a row a check has timed out. */
      timeouts: z.number(),
      /** Whether the last claim met a script that does not exist. */
      missing: z.boolean().default(false),
      /** The files and the iteration at which the agent was last told of a failure that is older than its work. */
      told: z.object({ tree: z.string(), iteration: z.number() }).nullable().default(null),
    }),
  BLANK,
);

async function prepare(loop: Loop): Promise<Preparation> {
  const { settings, folder } = loop;
  const notices: string[] = [];
  for (const { run } of settings.verify) {
    const missing = await missingProgram(run, folder);
    // With no manifest, the task may be to set the project up.
    if (missing?.isFault && MANIFESTS.some((name) => existsSync(join(folder, name)))) {
      throw new Refusal(
        `${describeMissing(missing, `so the check "${run}" cannot run`)} Install it, or name another check.`,
      );
    }
    if (missing) notices.push(describeMissing(missing, `so the check "${run}" will fail until it exists`));
    // A new worktree has its packages only once it is set up.
    const uninstalled = settings.parallel === 1 && !worktreeOf(loop) && (await uninstalledProgram(run, folder));
    if (uninstalled) {
      const install = (await installCommandOf(folder)) || `${await nodeManagerOf(folder)} install`;
      throw new Refusal(
        `${uninstalled} was not found, so the check "${run}" cannot run. Install the packages: ${install}`,
      );
    }
  }
  return { notices };
}

function rules(loop: Loop): string[] {
  const checks = loop.settings.verify.map((check) => check.run + allowanceFor(loop, check));
  return [`These checks must pass:\n${bullets(checks)}`];
}

/** A check that Ralph chose by itself may stay as red as it was, and the agent should not have to find that out. */
function allowanceFor(loop: Loop, check: Check): string {
  const start = lastGoodFiles(loop);
  const before = start && loop.own_checks.includes(check.run) && knownBaseline(loop, check, start);
  if (!before || before.passed) return '';
  const failing = (before.parts ?? []).filter(({ passed }) => !passed);
  const names = failing.flatMap(({ text, tests }) => (tests?.failures.length ? tests.failures : [text]));
  const where = oneLine(firstFew(names, 3).join(', '), 200);
  return ` (excepted: it already fails, in ${where}. Make it no worse, and mend that only if your task covers it)`;
}

async function judge(context: GateContext): Promise<Verdict> {
  const outcomes = await outcomesOf(context);
  const last = outcomes.at(-1);
  if (!last) return pass();
  const log = basename(last.result.log);
  const failed = outcomes.filter(({ verdict }) => verdict === 'failed');
  const isNew = last.verdict === 'failed' && (!last.since || last.since.kind === 'worse');
  if (isNew) return { ...(await failure(context, last)), log };
  if (failed.length > 0) return { ...(await olderFailure(context, failed)), log };

  if (context.loop.gates.verify) context.remember(state.set(context.loop, BLANK));
  // A check that passed before a file changed has not seen that change.
  const changed = [...new Set(outcomes.flatMap(({ result }) => result.changed ?? []))];
  const caveat = changed.length > 0 ? `(${firstFew(changed, 3).join(', ')} changed while they ran) ` : '';
  const flaky = outcomes.some(({ result }) => result.passed && result.tries > 1);
  return {
    ...pass(caveat + outcomes.map(describe).join('; ')),
    flaky,
    isExcused: outcomes.some(({ result }) => !result.passed),
    log,
  };
}

function describe({ check, result, verdict }: Outcome): string {
  if (verdict === 'still-failing') return `${check.run} (still fails, as it did before this task)`;
  if (verdict === 'not-compared') return `${check.run} (failed before too, and cannot be compared)`;
  if (verdict === 'new-tests-fail') return `${check.run} (fails only in the tests that this task adds)`;
  return result.tries > 1 ? `${check.run} (flaky: passed on try ${result.tries})` : check.run;
}

/** What the agent cannot mend pauses the loop, so that it does not use up the iterations. */
async function failure(context: GateContext, outcome: Outcome): Promise<Verdict> {
  const { loop } = context;
  const { command, code, timedOut } = outcome.result;
  const earlier = state.of(loop);
  const missing = timedOut ? undefined : await missingProgram(command, loop.folder);
  const what = timedOut ? `timed out after ${loop.settings.verify_timeout}` : `failed with exit code ${code}`;

  let obstacle: string | undefined;
  // A try that hangs is set aside, which is its cure.
  if (timedOut && earlier.timeouts > 0 && context.moment !== 'try') {
    obstacle = `The check "${command}" ${what}, twice in a row. If it needs longer, resume with a higher --verify-timeout.`;
  } else if (missing && (missing.isFault || (earlier.missing && loop.work.unchanged > 0))) {
    const problem = describeMissing(missing, `so the check "${command}" cannot run`);
    obstacle = `${problem} Resume once it exists, or with another --verify.`;
  }
  const timeouts = timedOut && !obstacle ? 1 : 0;
  context.remember(state.set(loop, { timeouts, missing: missing !== undefined && !obstacle, told: null }));
  if (obstacle) return { kind: 'pause', reason: 'gate-error', detail: obstacle };
  return { ...fail(`${command} ${what}`, feedbackOf(outcome, what)), output: outcome.result.output };
}

/** The agent is told of a failure that it did not cause, and may work on it. Once it does not, the person must decide. */
async function olderFailure(context: GateContext, outcomes: Outcome[]): Promise<Verdict> {
  const { loop } = context;
  const { told } = state.of(loop);
  const { tree } = (await context.snapshot()) as Snapshot;
  const hasHadIteration = told !== null && told.iteration < loop.iteration;
  const isLeftAlone = hasHadIteration && (await changedCode(loop, told.tree, tree)).length === 0;
  context.remember(state.set(loop, { ...BLANK, told: { tree, iteration: loop.iteration } }));

  const feedback = outcomes.map((outcome) => olderFeedback(outcome, context.moment === 'task'));
  const commands = outcomes.map(({ check }) => check.run).join('; ');
  if (!isLeftAlone) return fail(`${commands} fails, and did so before the work too`, ...feedback);
  const detail = [...outcomes.map(describeOlder), adviceOnOlder(context)].join(' ');
  return { kind: 'pause', reason: context.moment === 'task' ? 'gate-error' : 'blocked', detail, feedback };
}

function olderFeedback({ result, since }: Outcome, isTask: boolean): string {
  const check = `the check \`${result.command}\``;
  const choice = 'only if the plan covers it. If it does not, change nothing and say so, and the person will be asked.';
  if (since?.kind === 'unknown') {
    const problem = `${check} failed before ${isTask ? 'this task' : 'the work'} too, and Ralph cannot show that it is no worse`;
    return `Not done: ${problem}:\n${quoted(since.why)}\nMend what you broke. Mend an older failure ${choice} ${outputOf(result)}`;
  }
  const failures = failuresOf(result);
  const which = failures.length > 0 ? `:\n${quoted(bullets(failures, 20))}\n` : '. ';
  return `The tasks are done, but ${check} still fails. Its failures are older than your work${which}Mend each ${choice} ${outputOf(result)}`;
}

function describeOlder({ result, since }: Outcome): string {
  const failures = failuresOf(result);
  const which = failures.length > 0 ? ` (${oneLine(inert(firstFew(failures, 5).join(', ')), 300)})` : '';
  const fails = `The check "${result.command}" still fails${which}`;
  if (since?.kind !== 'unknown') return `${fails}, as it did before the work.`;
  return `${fails}. It did before the work too, but Ralph cannot show that nothing got worse: ${since.why}.`;
}

function adviceOnOlder({ loop, moment }: GateContext): string {
  if (moment === 'task') return 'Mend that and resume, or resume with a --verify that passes without this task.';
  if (loop.tasks.skipped.length > 0) {
    return "It may need a task that you skipped. Take that task's tests out and resume, or resume with a --verify that leaves them out.";
  }
  return 'The tasks are done and kept, and the agent has left these older failures alone. Mend them and resume, or resume with a --verify that leaves them out.';
}

/** The tests that fail, or else the parts of the check that do. */
function failuresOf({ command, parts = [], tests }: Result): string[] {
  const failed = parts.filter(({ passed }) => !passed);
  if (failed.length === 0) return tests?.failures ?? [];
  return failed
    .flatMap((part) => (part.tests?.failures.length ? part.tests.failures : part.text))
    .filter((name) => name !== command);
}

function feedbackOf({ result, since }: Outcome, what: string): string {
  const failure = `Not done: the check \`${result.command}\` ${what}.`;
  if (since?.kind !== 'worse') return `${failure} Fix the cause. ${outputOf(result)}`;
  const { part, failures } = since;
  const added =
    failures.length > 0 ? `these failures are new:\n${quoted(bullets(failures, 10))}\n` : 'it has got worse. ';
  return `${failure} It failed before too, but ${added}Fix what is new. ${outputOf({ ...result, output: part.output })}`;
}

const outputOf = ({ log, output }: Result): string =>
  `The failing lines and the end of its output (all of it is in ${log}):\n${quoted(output)}`;
