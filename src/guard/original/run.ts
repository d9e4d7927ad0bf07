// Runs a check once more, with the tests, fixtures, settings and scripts as they were at the start.
import { plural } from '../../base/text.js';
import { describeResult, worksInCopy } from '../../checks/baseline.js';
import type { Outcome } from '../../checks/outcomes.js';
import type { Result } from '../../checks/results.js';
import type { GateContext } from '../../loop/gate.js';
import type { Snapshot } from '../../loop/loop.js';
import { localChanges } from '../changes.js';
import type { Examination } from '../finding.js';
import { allFindings } from '../state.js';
import { explainFailure, explainObstacle } from './explain.js';
import { furtherFailures } from './in-copy.js';
import { type Original, originalOf, treeWithOriginals } from './tree.js';

const LINTERS =
  /^(?:eslint|biome|oxlint|prettier|tsc|ruff|flake8|pylint|black|mypy|pyright|clippy|fmt|vet|golangci-lint)$/;
/** What shells exit with when a program cannot be started. */
const NOT_STARTED: Result['code'][] = [126, 127, 9009];

export async function runOriginalTests(context: GateContext, outcome: Outcome, now: Snapshot): Promise<Examination> {
  const { loop } = context;
  const { check, result } = outcome;
  const original = await originalOf(loop, check.run, loop.work.base?.tree ?? now.tree, now.tree);
  const { undone } = original;
  if (undone.length === 0 || onlyLints(result, original)) return { findings: [] };
  if (context.moment === 'task' && !(await concernsTask(context, original, now))) return { findings: [] };

  const files = { tree: await treeWithOriginals(loop, now.tree, undone), head: now.head };
  const ran = await furtherFailures(context, outcome, files, 'original');
  const changed = `${plural(undone.length, 'test file')} changed`;
  const holds = result.passed ? 'also passes' : 'is no worse';
  if (ran.passed) return { findings: [], note: `${changed}, and it ${holds} without those changes` };
  // Where the work wrote the first tests, a runner fails for having none.
  const onlyAdded = undone.every(({ before }) => !before);
  const noneRan = { findings: [], note: 'it does not run without the new test files' };
  const onlyNewTests = onlyAdded && undone.every(({ role }) => role === 'test');
  if (onlyNewTests && !ran.tests?.failed) return noneRan;

  const obstacle = await obstacleTo(context, outcome, ran, now);
  if (obstacle) {
    // Beside new tests, the original ones are as they were, and have just run in the loop's folder.
    const findings = onlyNewTests ? [] : [explainObstacle(ran, undone, obstacle)];
    return { findings, note: `the original tests could not be run (${obstacle}; see ${ran.log})` };
  }
  if (onlyAdded && !ran.tests?.failed) return noneRan;
  const how = result.passed ? describeResult(ran) : 'more of it fails';
  return { findings: explainFailure(ran, undone), note: `with the original tests, ${how}` };
}

/** To a linter or a type checker, tests are code like any other, and mending them is honest work. */
function onlyLints(result: Result, { undone, reach }: Original): boolean {
  const words = [...reach.words];
  const mayTest = result.tests !== undefined || words.some((word) => /test|spec|mocha|jest/i.test(word));
  return !mayTest && words.some((word) => LINTERS.test(word)) && undone.every(({ role }) => role === 'test');
}

/** While they have not failed, a task that only adds tests is spared the run. The final claim gets it. */
async function concernsTask({ loop, start }: GateContext, { undone }: Original, now: Snapshot): Promise<boolean> {
  if (allFindings(loop).some(({ kind }) => kind === 'original-tests')) return true;
  const changed = new Set(
    (await localChanges(loop, start?.tree ?? now.tree, now.tree, false)).map(({ local }) => local),
  );
  return undone.some(({ path, before }) => before && changed.has(path));
}

async function obstacleTo(context: GateContext, outcome: Outcome, ran: Result, now: Snapshot) {
  const { check, result } = outcome;
  if (NOT_STARTED.includes(ran.code) && !ran.tests?.failed) return 'a program that they need is gone';
  const works = result.passed
    ? await worksInCopy(context, check, result)
    : (await furtherFailures(context, outcome, now, 'copy')).passed;
  return works ? undefined : 'the check does not work in a copy of the files';
}
