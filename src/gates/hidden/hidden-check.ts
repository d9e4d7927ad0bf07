// Checks that the agent is never shown. It learns only that one failed.

import { join } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { hiddenFolderOf } from '../../base/private-folder.js';
import { plural } from '../../base/text.js';
import { worksInCopy } from '../../checks/baseline.js';
import { inCopy } from '../../checks/copy.js';
import { missingProgram } from '../../checks/missing.js';
import { outcomesOf } from '../../checks/outcomes.js';
import { runAt } from '../../checks/results.js';
import { type Site, siteOf } from '../../checks/site.js';
import { canClaim } from '../../loop/claims.js';
import { fail, type Gate, type GateContext, type Preparation, pass, type Verdict } from '../../loop/gate.js';
import type { Loop, Snapshot } from '../../loop/loop.js';
import { gateState } from '../../store/gate-state.js';
import { hide, reveal, withHiddenFiles } from './store.js';

export const gate: Gate = { when: ['try', 'claim'], options: ['hidden_check'], slow: true, prepare, judge };

/** How many claims in a row a hidden check has failed. */
const state = gateState('hidden', (z) => z.object({ failures: z.number() }), { failures: 0 });

const MOST_FAILURES = 3;
const FEEDBACK =
  'Not done: a hidden check failed. You will not be shown what it runs, so do not look for it. ' +
  'Read the task again, and make sure that the work is right in general, and not only for the cases that you can see.';

async function prepare(loop: Loop): Promise<Preparation> {
  const { hidden_check } = loop.settings;
  if (!canClaim(loop.settings)) {
    throw new Refusal(
      'With --no-completion-promise nothing ever claims done, so no hidden check would run. Add --verify CMD.',
    );
  }
  // Until now the list of processes has shown the command among the arguments of `ralph run`.
  process.title = 'ralph';
  const references = hidden_check.map((command) => hide(loop, command));
  const missing = await Promise.all(references.map((each) => missingProgram(reveal(loop, each), loop.folder)));
  const notices = missing.flatMap((each, index) => (each ? `${notFound(index)} It will fail until that exists.` : []));
  return { notices, changes: { settings: { hidden_check: references } } };
}

async function judge(context: GateContext): Promise<Verdict> {
  const { loop } = context;
  const log = join(hiddenFolderOf(loop), `hidden-${loop.iteration}.log`);
  for (const [index, reference] of loop.settings.hidden_check.entries()) {
    const command = reveal(loop, reference);
    if (await passes(context, command, log)) continue;
    if (!(await missingProgram(command, loop.folder))) return failure(context, log);
    const detail = `${notFound(index)} Resume once that exists, or with another --hidden-check.`;
    return { kind: 'pause', reason: 'gate-error', detail };
  }
  context.remember(state.set(context.loop, { failures: 0 }));
  return pass(`${plural(loop.settings.hidden_check.length, 'hidden check')} passed`);
}

function failure({ loop }: GateContext, log: string): Verdict {
  const failures = state.of(loop).failures + 1;
  const changes = state.set(loop, { failures: failures % MOST_FAILURES });
  if (failures < MOST_FAILURES) return { ...fail('a hidden check failed', FEEDBACK), changes };
  const detail = `A hidden check has failed ${failures} claims in a row. Its output is in ${log}. Give the agent a hint, or mend the check.`;
  return { kind: 'pause', reason: 'blocked', detail, feedback: [FEEDBACK], changes };
}

const notFound = (index: number): string => `The program of hidden check ${index + 1} was not found.`;

/** A hidden check runs in a copy where it can, since a test runner leaves caches and reports that name the tests. */
async function passes(context: GateContext, run: string, log: string): Promise<boolean> {
  const { loop } = context;
  const files = await context.snapshot();
  if (files) {
    const { passed, isWhole } = await runInCopy(context, run, files, log);
    if (passed || (isWhole && (await copiesWork(context)))) return passed;
  }
  return (await runAt(context, { run }, withHiddenFiles(siteOf(loop), run), log)).passed;
}

async function copiesWork(context: GateContext): Promise<boolean> {
  for (const { check, result } of await outcomesOf(context)) {
    if (!(await worksInCopy(context, check, result))) return false;
  }
  return true;
}

/** Those that fail on the files of the start. All have just passed on the present ones. */
export async function hiddenChecksThatShow(context: GateContext): Promise<string[]> {
  const { loop } = context;
  const log = join(hiddenFolderOf(loop), 'hidden-start.log');
  const failing: string[] = [];
  for (const [index, reference] of loop.settings.hidden_check.entries()) {
    const run = reveal(loop, reference);
    const before = loop.work.base && (await runInCopy(context, run, loop.work.base, log));
    if (before && !before.passed && before.isWhole && (await copiesWork(context)))
      failing.push(`hidden check ${index + 1}`);
  }
  return failing;
}

function runInCopy(context: GateContext, run: string, files: Snapshot, log: string) {
  const runThere = async (site: Site) => ({
    ...(await runAt(context, { run }, withHiddenFiles(site, run), log)),
    isWhole: site.leftOut?.length === 0,
  });
  return inCopy(context.loop, files, runThere, { isSecret: true });
}
