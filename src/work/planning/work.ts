// Writing a plan. It is done when Ralph can read the plan, and no other file may change.

import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { textOf, treeOf } from '../../base/locate.js';
import { plural } from '../../base/text.js';
import { changesBetween } from '../../git/diff.js';
import { type RawPath, rawPath, readable } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import type { Claim, GateContext, Preparation } from '../../loop/gate.js';
import type { Loop, Snapshot } from '../../loop/loop.js';
import { isOpenTask, type Plan } from '../../loop/plan.js';
import { restoreIgnoredFiles } from '../../steps/ignored-files.js';
import { peekAt } from '../../steps/look.js';
import { untrue, usualOutcome } from '../decide.js';
import { tryReadPlan } from '../plan/read.js';
import type { Abandoned, Work } from '../work.js';

export const work: Work<{ loop: Loop; hasOtherChanges: boolean }> = {
  prepare,
  claim,
  async stateOf(context) {
    const files = await context.snapshot(true);
    return { loop: context.loop, hasOtherChanges: await hasOtherChanges(context.loop, files) };
  },
  decide({ loop, hasOtherChanges }, claim, verdict) {
    const usual = usualOutcome(loop, claim, verdict);
    const next = usual.kind === 'keep' ? usual.next : usual;
    return hasOtherChanges && next.kind !== 'merge-again' ? { kind: 'set-aside', notice: ONLY_THE_PLAN, next } : next;
  },
  agenda,
  survey: (loop) => ({ mark: textOf(pathOf(loop)) }),
  ownFiles: (loop) => [gitPathOf(loop)],
  abandoned,
};

const ONLY_THE_PLAN = 'Only the plan may change, so the rest is put back.';

const FORM = `# What the plan is for

A few lines on what you found that every task should know.

## Task 1: Write the CSV encoder
- [ ] a field that holds a comma is quoted
- [ ] its tests pass

## Task 2: Add the download button
Needs: 1
- [ ] the orders page has a button that downloads the orders`;

/** The plan as the agent has left it, or why it cannot be used. */
export function writtenPlanOf(loop: Loop): Plan | Refusal {
  const file = fileOf(loop);
  if (!existsSync(pathOf(loop))) return new Refusal(`There is no file ${file}.`);
  const plan = tryReadPlan(loop.folder, file);
  if (plan instanceof Refusal || plan.tasks.some(isOpenTask)) return plan;
  return new Refusal(`The plan ${file} has no open task. Each task needs a box that is not ticked.`);
}

/** Whether any file but the plan has changed, or something has been committed. */
async function hasOtherChanges(loop: Loop, files: Snapshot | null): Promise<boolean> {
  const { good } = loop.work;
  if (!good || !files) return false;
  const changes = await changesBetween(shadowOf(loop), good.tree, files.tree, false);
  return files.head !== good.head || changes.some(({ path }) => path !== gitPathOf(loop));
}

/** It leaves no other file changed, even if it has stopped before its gates could see to that. */
async function abandoned(loop: Loop): Promise<Abandoned | undefined> {
  const isUnjudged = loop.status !== 'running' && loop.phase !== 'between';
  return isUnjudged && (await hasOtherChanges(loop, await peekAt(loop))) ? { notice: ONLY_THE_PLAN } : undefined;
}

async function prepare(loop: Loop): Promise<Preparation> {
  if (loop.work.base) return {};
  throw new Refusal(
    'Writing a plan needs git, to put back any other file that changes. Install it, and run git init if this folder is large.',
  );
}

async function claim(context: GateContext): Promise<Claim> {
  const { loop } = context;
  // Not every host can be kept from writing other files, and no checkpoint holds the ignored ones.
  const restored = restoreIgnoredFiles(loop, 0, `aside-${loop.iteration}`).map(readable);
  if (restored.length > 0) context.tell(`Only the plan may change, so these are put back: ${restored.join(', ')}`);
  const plan = writtenPlanOf(loop);
  if (plan instanceof Refusal) return untrue(plan.message, `Not done: ${plan.message} Mend that.`);
  return { kind: 'whole', detail: `${fileOf(loop)} has ${plural(plan.tasks.length, 'task')}`, reason: 'verified' };
}

function agenda(loop: Loop): string[] {
  return [
    `Read as much of the project as you need, then write the plan to ${fileOf(loop)}. Change no other file: Ralph puts any other change back.`,
    'Another agent will do each task with no memory of this conversation. So make each small enough for one sitting and one commit, with its tests, and name the files that it concerns.',
    'If the request is itself a plan or a backlog, keep all of its tasks, and tick the boxes of those that it shows as done.',
    'Give each open task criteria that can be checked, as boxes that are not ticked. If it builds on other tasks, name those in a line "Needs:", and no others. Use this form:',
    `\`\`\`markdown\n${FORM}\n\`\`\``,
  ];
}

const fileOf = ({ settings }: Loop): string => settings.write_plan as string;

const pathOf = (loop: Loop): string => resolve(loop.folder, fileOf(loop));

const gitPathOf = (loop: Loop): RawPath => rawPath(relative(treeOf(loop.folder), pathOf(loop)).replaceAll('\\', '/'));
