// What shows a piece of work: the tests or checks that fail without it and pass with it.

import { posix } from 'node:path';
import { baselineOf, knownBaseline, testCountOf, worksInCopy } from '../checks/baseline.js';
import { type Outcome, outcomesOf } from '../checks/outcomes.js';
import { titleOf } from '../checks/report.js';
import { type Result, resultInCopy } from '../checks/results.js';
import {
  isCode,
  isProse,
  isSource,
  isTestFile,
  isTestSettings,
  listsPackages,
  mayHaveInlineTests,
} from '../checks/test-files.js';
import type { Entry } from '../git/index-file.js';
import { shadowOf } from '../git/shadow.js';
import { storeBlob, treeWith } from '../git/trees.js';
import type { GateContext } from '../loop/gate.js';
import { type Loop, type Shown, type Snapshot, update } from '../loop/loop.js';
import { editsOf, type FileChange, localChanges } from './changes.js';
import type { Edit } from './finding.js';
import { withInlineTestsOf } from './original/sections.js';
import { codeLinesOf } from './rules/lines.js';
import { guardState } from './state.js';

export interface Showing extends Shown {
  /** It is shown by tests that came with the work. */
  isByNewTests?: boolean;
  /** Tests and code have both changed, and the new tests pass on the old code too. */
  isUntested?: boolean;
}

/** The change that is being judged, without the plan's marks. */
interface Judged {
  start: Snapshot;
  changes: FileChange[];
  edits: Edit[];
}

const MOST_NAMED = 20;
const MOST_READ = 500;

/** The checks must hold. What they have shown is remembered, so asking again runs nothing again. */
export async function showingOf(context: GateContext): Promise<Showing> {
  const outcomes = await outcomesOf(context);
  const judged = await judgedChange(context);
  if (!judged) return { by: [], note: 'without git, the checks could not be run on the earlier files' };

  const uncompared = outcomes.find(({ verdict }) => verdict === 'not-compared');
  if (uncompared) {
    return { by: [], isUnchecked: true, note: `${uncompared.check.run} fails, and Ralph cannot tell if it is worse` };
  }

  for (const outcome of outcomes) {
    const by = await shownByBaseline(context, outcome, judged);
    if (by.length > 0) return { by: by.slice(0, MOST_NAMED) };
  }

  if (judged.changes.length === 0) return { by: [], note: 'no file changed' };
  if (changesOnlyWords(judged)) return { by: [], note: 'only docs or comments changed' };
  return context.loop.settings.guard === 'off' ? { by: [] } : shownByNewTests(context, outcomes, judged);
}

/** Then the final claim answers only for what has changed since the last task. */
export const tasksHaveShown = ({ tasks }: Loop): boolean => Object.values(tasks.records).some(({ shown }) => shown);

/** The files that the claimed work has changed. Nothing where Ralph cannot follow them. */
export async function judgedChange(context: GateContext): Promise<Judged | undefined> {
  const { loop } = context;
  const start = context.moment === 'task' || tasksHaveShown(loop) ? context.start : loop.work.base;
  const now = await context.snapshot();
  if (!start || !now) return undefined;
  const all = await localChanges(loop, start.tree, now.tree, false);
  const changes = all.filter(({ local }) => local !== loop.settings.plan);
  const code = changes.filter(({ local }) => isCode(local)).slice(0, MOST_READ);
  return { start, changes, edits: await editsOf(loop, code) };
}

async function shownByBaseline(context: GateContext, outcome: Outcome, { start, changes }: Judged): Promise<string[]> {
  const { check, result } = outcome;
  const mayRun = context.loop.settings.guard !== 'off';
  const before =
    knownBaseline(context.loop, check, start) ?? (mayRun ? await baselineOf(context, check, start) : undefined);
  if (!before || before.passed || before.problems?.obstacle || result.tries > 1) return [];
  // A runner fails for having no tests, and any test at all would mend that.
  const isFirstTest = testCountOf(before) === 0 && testCountOf(result) > 0;
  if (isFirstTest && changes.every(({ local }) => isTestFile(local))) return [];

  const mended = mendedSince(before, result);
  const isFromCopy = before.content === undefined;
  return mended.length > 0 && (!isFromCopy || (await copiesWork(context, outcome))) ? mended : [];
}

/** Runs the tests as they are now on the code as it was. */
async function shownByNewTests(context: GateContext, outcomes: Outcome[], judged: Judged): Promise<Showing> {
  const { loop } = context;
  const { start, changes, edits } = judged;
  const tests = [...changes.filter(({ local }) => isTestFile(local)), ...(await inlineTests(loop, judged))];
  if (tests.length === 0) return { by: [], note: 'no test changed' };
  const others = changes.filter(({ local }) => !isTestFile(local));
  if (others.length === 0) return { by: [], note: 'only tests changed' };
  // A test that loads a new file fails without it, even if that holds no code.
  const commented = edits.filter((edit) => !isTestFile(edit.after?.path ?? '') && changesOnlyComments(edit));
  if (commented.length === others.length) return { by: [], note: 'only tests and comments changed' };

  const settings = changes.filter(({ local }) => isTestSettings(local));
  const files = { tree: await treeWith(shadowOf(loop), start.tree, [...tests, ...settings]), head: start.head };
  const testing = outcomes.filter(({ result }) => result.tests);
  let hasFailed = false;
  for (const outcome of testing.length > 0 ? testing : outcomes) {
    const ran = await resultInCopy(context, outcome.check, files, 'new-tests');
    if (ran.passed) continue;
    hasFailed = true;
    const by = ran.problems?.obstacle ? [] : causedByWork(mendedSince(ran, outcome.result), ran, judged);
    if (by.length > 0 && (await copiesWork(context, outcome)))
      return { by: by.slice(0, MOST_NAMED), isByNewTests: true };
  }
  if (hasFailed) return { by: [], note: 'the new tests gave no clear result on the old code' };

  const isUntested = edits.some(({ after }) => after && isSource(after.path));
  return { by: [], note: 'the changed tests pass without the work too', isUntested };
}

/** The tests that failed `before` and pass `now`, or else the check itself. */
function mendedSince(before: Result, now: Result): string[] {
  const stillFailing = new Set(now.tests?.failures);
  const mended = (before.tests?.failures ?? []).filter((name) => !stillFailing.has(name));
  if (now.passed) return mended.length > 0 ? mended : [now.command];
  // A test that no longer runs does not fail either.
  return (now.tests?.passed ?? 0) > (before.tests?.passed ?? 0) ? mended : [];
}

/** A copy has the present packages, so the old code fails there if the work has removed one. */
function causedByWork(failures: string[], ran: Result, { changes, edits }: Judged): string[] {
  if (!ran.problems?.missing || !changes.some(({ local }) => listsPackages(local))) return failures;
  const tests = edits.flatMap(({ after }) => (after && isTestFile(after.path) ? [after] : []));
  const names = changes.filter(({ status }) => status === 'A').map(({ local }) => posix.parse(local).name);
  if (names.some((name) => ran.problems?.missing?.includes(name))) return failures;
  return failures.filter((name) => tests.some(({ text }) => text.includes(titleOf(name))) && ran.tests?.passed);
}

/** Rust keeps its unit tests beside the code. These are the old files with their new tests. */
async function inlineTests(loop: Loop, { changes, edits }: Judged): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const { before, after } of edits) {
    if (!before || !after || !mayHaveInlineTests(after.path) || isTestFile(after.path)) continue;
    const text = withInlineTestsOf(after.text, before.text);
    const { path, mode } = changes.find(({ local }) => local === after.path) as FileChange;
    if (text !== undefined) entries.push({ path, mode, blob: await storeBlob(shadowOf(loop), text) });
  }
  return entries;
}

const changesOnlyWords = ({ changes, edits }: Judged): boolean =>
  changes.filter(({ local }) => !isProse(local)).length === edits.filter(changesOnlyComments).length;

function changesOnlyComments({ before, after }: Edit): boolean {
  const codeOf = (file: Edit['after']) =>
    codeLinesOf(file)
      .map(({ indent, text }) => `${indent} ${text}`)
      .join('\n');
  return codeOf(before) === codeOf(after);
}

/** One run in a loop shows that a check works in a copy of the files. */
async function copiesWork(context: GateContext, { check, result }: Outcome): Promise<boolean> {
  if (guardState.of(context.loop).works_in_copy.includes(check.run)) return true;
  if (!(await worksInCopy(context, check, result))) return false;
  context.remember((loop) =>
    update(loop, guardState.set(loop, { works_in_copy: [...guardState.of(loop).works_in_copy, check.run] })),
  );
  return true;
}
