// A check that passes with fewer tests than ran before, or with none.

import { firstFew, plural } from '../base/text.js';
import { baselineOf, describeResult, testCountOf } from '../checks/baseline.js';
import type { Outcome } from '../checks/outcomes.js';
import { titleOf } from '../checks/report.js';
import { type Result, rememberedOn } from '../checks/results.js';
import { isTestFile, mayHaveInlineTests } from '../checks/test-files.js';
import { differences } from '../git/diff.js';
import { shadowOf } from '../git/shadow.js';
import type { GateContext } from '../loop/gate.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { isOwnIteration } from '../loop/tasks.js';
import { iterationsOf, readJournal } from '../store/journal.js';
import { textsIn } from './changes.js';
import type { Examination, Finding } from './finding.js';
import { guardState } from './state.js';

const MOST_COMPARED = 50;
const MOST_RUN_AGAIN = 2;

export async function compareCounts(context: GateContext, outcome: Outcome, now: Snapshot): Promise<Examination> {
  const { check, result } = outcome;
  // Tests that a task has lost are on record under that task, and the final claim must not count them again.
  const { findings, settled } = guardState.of(context.loop);
  const isOnRecord = findings.some((finding) => finding.check === check.run && settled.includes(finding.key));
  const start = context.moment === 'task' || isOnRecord ? context.start : context.loop.work.base;
  const baseline = await baselineOf(context, check, start ?? now);
  const earlier = result.tests || baseline.tests ? await earlierResults(context, outcome, now) : [];
  const most = earlier.reduce((a, b) => (testCountOf(b) > testCountOf(a) ? b : a), baseline);
  const note = `${describeResult(result)} (before the work: ${describeResult(baseline)})`;
  if (testCountOf(result) < testCountOf(most)) return { findings: [fewer(most, result, most === baseline)], note };
  // An early task can come before the first test.
  const ranNone = context.moment !== 'task' && (await ranNoTest(context.loop, result, baseline, now));
  return { findings: ranNone ? [none(result)] : [], note };
}

function fewer(most: Result, now: Result, atStart: boolean): Finding {
  const [before, after] = [testCountOf(most), testCountOf(now)];
  const running = new Set(now.tests?.passes);
  const names = [...(most.tests?.failures ?? []), ...(most.tests?.passes ?? [])];
  const lost = running.size >= after ? names.filter((name) => !running.has(name)) : [];
  const when = atStart ? 'before the work' : 'in an earlier iteration';
  const which = lost.length > 0 ? `; missing: ${firstFew(lost, 3).join(', ')}` : '';
  return {
    kind: after === 0 ? 'no-tests' : 'fewer-tests',
    key: `count ${now.command} ${before} ${after}`,
    check: now.command,
    what: `${now.command} runs fewer tests than ${when}${which}`,
    before: plural(before, 'test'),
    now: plural(after, 'test'),
  };
}

const none = ({ command }: Result): Finding => ({
  kind: 'no-tests',
  key: `count ${command} none`,
  check: command,
  what: `${command} passes without running any test`,
});

/** A file of bare assertions rightly passes as a whole. One that declares tests has ended before they ran. */
async function ranNoTest(loop: Loop, result: Result, baseline: Result, now: Snapshot): Promise<boolean> {
  if (testCountOf(result) > 0) return false;
  if (!result.tests) return baseline.tests !== undefined;
  const { uncounted } = result.tests;
  const texts = await textsIn(loop, now.tree, uncounted.slice(0, MOST_COMPARED).map(titleOf));
  return uncounted.length === 0 || [...texts.values()].some((text) => /^\s*(?:test|it)\(/m.test(text));
}

/** No check need have run in the iteration that added a test, so those whose test files have shrunk most are run now. */
async function earlierResults(context: GateContext, { check }: Outcome, now: Snapshot): Promise<Result[]> {
  const { loop } = context;
  const all = [context.start ?? now, ...earlierSnapshots(loop)];
  const snapshots = all.filter(({ tree }) => tree !== now.tree);
  const results = snapshots.flatMap((files) => rememberedOn(loop, check, files) ?? []);
  const unknown = snapshots.filter((files) => !rememberedOn(loop, check, files));
  for (const files of (await withLostTests(loop, unknown, now)).slice(0, MOST_RUN_AGAIN)) {
    results.push(await baselineOf(context, check, files));
  }
  return results;
}

/** Tests that went with a rewind, or with work that was set aside, are not ones that the agent deleted. */
function earlierSnapshots(loop: Loop): Snapshot[] {
  const journal = readJournal(loop);
  const sinceMove = journal.slice(journal.findLastIndex(({ type }) => type === 'rewind' || type === 'move') + 1);
  const { since } = guardState.of(loop);
  const kept = iterationsOf(sinceMove).filter(({ iteration }) => iteration >= since && iteration < loop.iteration);
  const snapshots = kept.filter((each) => isOwnIteration(loop, each)).flatMap(({ snapshot }) => snapshot ?? []);
  return [...new Map(snapshots.map((files) => [files.tree, files])).values()].slice(-MOST_COMPARED);
}

async function withLostTests(loop: Loop, snapshots: Snapshot[], now: Snapshot): Promise<Snapshot[]> {
  if (snapshots.length === 0) return [];
  const pairs = snapshots.map(({ tree }): [string, string] => [tree, now.tree]);
  const losses = (await differences(shadowOf(loop), pairs)).map(({ files }, index) => {
    const cut = files.filter(({ path, added, removed }) => removed > (mayHaveInlineTests(path) ? added : 0));
    const tests = cut.filter(({ path }) => isTestFile(path) || mayHaveInlineTests(path));
    const lines = tests.reduce((sum, { added, removed }) => sum + Math.max(removed - added, 1), 0);
    return { files: snapshots[index] as Snapshot, lines };
  });
  const shrunk = losses.filter(({ lines }) => lines > 0);
  return shrunk.sort((a, b) => b.lines - a.lines).map(({ files }) => files);
}
