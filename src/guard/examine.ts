// Gathers the findings for the present files. It changes nothing in the loop, so anyone may ask.

import { firstFew } from '../base/text.js';
import { describeResult } from '../checks/baseline.js';
import { mayBeWorksFault, type Outcome, outcomesOf } from '../checks/outcomes.js';
import { titleOf } from '../checks/report.js';
import { resultInCopy } from '../checks/results.js';
import type { GateContext } from '../loop/gate.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { compareCounts } from './counts.js';
import type { Finding } from './finding.js';
import { ignoredEdits } from './ignored-edits.js';
import { runOriginalTests } from './original/run.js';
import { lineFindings } from './rules/list.js';
import { judgedChange, showingOf } from './shown.js';
import { guardState } from './state.js';

export interface Examined {
  /** With the answer and the clearance that each had earlier. */
  findings: Finding[];
  /** A line for each check that was examined. */
  examined: string[];
  /** Whether the checks hold for what is claimed. */
  checksHold: boolean;
  /** False also where a task may leave a check failing. */
  checksPass: boolean;
}

export async function examine(context: GateContext): Promise<Examined> {
  const now = await context.snapshot();
  const { base } = context.loop.work;
  if (!now || !base) throw new Error('the files could not be compared with those at the start');
  const { findings: earlier, settled } = guardState.of(context.loop);
  const findings = await lineFindings(context.loop, base.tree, now.tree);
  const outcomes = await outcomesOf(context);
  const checksHold = outcomes.every(({ verdict }) => verdict !== 'failed');
  const checksPass = outcomes.every(({ result }) => result.passed);

  // A failure that is older than the work goes to the person, who should see the findings beside it.
  const isNoWorse = !outcomes.some(mayBeWorksFault);

  const examined: string[] = [];
  for (const { run } of context.loop.settings.verify) {
    const outcome = outcomes.find(({ check }) => check.run === run);
    const standing = earlier.filter(({ check }) => check === run);
    const ran = isNoWorse && outcome ? await examineCheck(context, outcome, now, standing) : undefined;
    findings.push(...(ran?.findings ?? standing));
    if (ran) examined.push(ran.note);
  }
  if (checksHold && context.moment === 'claim') {
    findings.push(...(await checkFinalFiles(context, outcomes, now)), ...(await ignoredEdits(context.loop)));
  }
  // They go when their task is dropped or done anew.
  findings.push(
    ...earlier.filter(
      ({ key, task }) => settled.includes(key) && (!task || context.loop.tasks.records[task]?.status === 'done'),
    ),
  );

  if (checksHold) findings.push(...(await unchangedTasks(context, earlier)));
  else findings.push(...earlier.filter(({ kind }) => kind === 'no-change'));

  const task = context.claim.kind === 'task' ? context.claim.tasks[0]?.key : undefined;
  const known = new Map(
    earlier.map(({ key, answer, objection, cleared, task }) => [key, { answer, objection, cleared, task }]),
  );
  const distinct = new Map(
    withoutRepeats(findings).map((finding) => [finding.key, { task, ...finding, ...known.get(finding.key) }]),
  );
  return { findings: [...distinct.values()], examined, checksHold, checksPass };
}

/** Those of `findings` that the loop did not have yet. Work that brings none has cast no new doubt. */
export function newFindings(loop: Loop, findings: Finding[]): Finding[] {
  const known = new Set(guardState.of(loop).findings.map(({ key }) => key));
  return findings.filter(({ key }) => !known.has(key));
}

async function examineCheck(context: GateContext, outcome: Outcome, now: Snapshot, standing: Finding[]) {
  const original = await runOriginalTests(context, outcome, now);
  // A run that fails may end early, so its count neither makes a finding nor clears one.
  const counts = outcome.result.passed
    ? await compareCounts(context, outcome, now)
    : { findings: standing.filter(({ kind }) => kind !== 'original-tests'), note: describeResult(outcome.result) };
  const notes = [counts.note, original.note].filter(Boolean).join('; ');
  return { findings: [...original.findings, ...counts.findings], note: `${outcome.check.run}: ${notes}` };
}

/** A test that was skipped or emptied, and that fails as it was, is one thing to judge. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const testOf = ({ file, test }: Finding) => `${file} ${test && titleOf(test)}`;
  const weakened = findings.filter(({ kind, test }) => test && (kind === 'assertions' || kind === 'skip'));
  const causes = new Map(weakened.map((finding) => [testOf(finding), finding]));
  const absorbed = new Set<Finding>();
  const joined = findings.map((finding) => {
    const cause = finding.kind === 'original-tests' && causes.get(testOf(finding));
    if (!cause) return finding;
    absorbed.add(cause);
    return finding.what.startsWith(cause.what)
      ? finding
      : { ...finding, line: cause.line, what: `${cause.what}, and ${finding.what}` };
  });
  return joined.filter((finding) => !absorbed.has(finding));
}

/** `claimed` holds the files as the agent left them. */
async function checkFinalFiles(context: GateContext, outcomes: Outcome[], claimed: Snapshot): Promise<Finding[]> {
  const final = await context.snapshot();
  const findings: Finding[] = [];
  for (const [index, { check }] of outcomes.entries()) {
    const changed = [...new Set(outcomes.slice(index + 1).flatMap(({ result }) => result.changed ?? []))];
    if (!final || changed.length === 0) break;
    if ((await resultInCopy(context, check, final, 'final')).passed) continue;
    if (!(await resultInCopy(context, check, claimed, 'copy')).passed) continue;
    const what = `${check.run} fails now that a later check has changed ${firstFew(changed, 3).join(', ')}`;
    findings.push({ kind: 'changed-files', key: `changed ${check.run} ${final.tree}`, what });
  }
  return findings;
}

// Finds a task that is marked as done though nothing else has changed.

/** Those of other tasks stand, since no later look at the files can show them again. */
async function unchangedTasks(context: GateContext, earlier: Finding[]): Promise<Finding[]> {
  const { loop, claim } = context;
  const claimed = claim.kind === 'task' ? claim.tasks : [];
  const isOfDoneTask = ({ kind, task = '' }: Finding) =>
    kind === 'no-change' && loop.tasks.records[task]?.status === 'done';
  const standing = earlier.filter(isOfDoneTask);

  // The person may have done a task themselves and ticked it, or have ticked a done one again.
  const isAgents = claimed.some(
    ({ iterations, parked_as, finished, earlier }) =>
      iterations > 0 && parked_as !== 'blocked' && (finished === undefined || earlier),
  );
  const work = claimed.filter((task) => !task.lastCheck && !onlyAsksForCheck(task.title));
  if (!isAgents || work.length === 0 || (await judgedChange(context))?.changes.length !== 0) return standing;
  // A change to an ignored file can still turn a check green.
  if ((await showingOf(context)).by.length > 0) return standing;

  const found = work.map(({ key }): Finding => {
    return {
      kind: 'no-change',
      key: `no-change ${key}`,
      task: key,
      what: 'the task is marked as done, but no file has changed',
    };
  });
  return [...standing, ...found];
}

const onlyAsksForCheck = (title: string): boolean =>
  /^\P{L}*(?:task \S+ )?(?:(?:final )?checkpoint|(?:verify|confirm|ensure|make sure|run) (?:that )?(?:all |the )*(?:tests|checks|suite|build|lint))/iu.test(
    title,
  );
