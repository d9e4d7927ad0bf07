// The claim of a loop whose work is to write a plan. It is done when Ralph can read the plan, and no other file may change.

import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { Refusal } from '../base/errors.js';
import { textOf, treeOf } from '../base/locate.js';
import { plural } from '../base/text.js';
import { changesBetween } from '../git/diff.js';
import { type RawPath, rawPath } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import {
  type GateContext,
  type GateResult,
  type Preparation,
  pass,
  retry,
  type SetAside,
  type Worklist,
} from '../loop/gate.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { isOpenTask, type Plan } from '../loop/plan.js';
import { goodFiles } from './keep.js';
import { tryReadPlan } from './plan/read.js';

export const worklist: Worklist = {
  prepare,
  judge,
  agenda,
  survey: (loop) => ({ mark: textOf(pathOf(loop)) }),
  ownFiles: (loop) => [gitPathOf(loop)],
  conclude,
};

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

/** Asks for the files to be put back if any but the plan has changed, or something has been committed. */
export async function otherChanges(loop: Loop, files: Snapshot | null): Promise<SetAside | undefined> {
  const { good } = loop.work;
  if (!good || !files) return undefined;
  const changes = await changesBetween(shadowOf(loop), good.tree, files.tree, false);
  if (files.head === good.head && changes.every(({ path }) => path === gitPathOf(loop))) return undefined;
  return { notice: 'Only the plan may change, so the rest is put back.' };
}

async function prepare(loop: Loop): Promise<Preparation> {
  const { base } = loop.work;
  if (base) return { changes: { work: { good: goodFiles(loop, base) } } };
  throw new Refusal(
    'Writing a plan needs git, to put back any other file that changes. Install it, and run git init if this folder is large.',
  );
}

async function judge({ loop }: GateContext): Promise<GateResult> {
  const plan = writtenPlanOf(loop);
  if (plan instanceof Refusal) return retry(plan.message, `Not done: ${plan.message} Mend that.`);
  return { ...pass(`${fileOf(loop)} has ${plural(plan.tasks.length, 'task')}`), reason: 'verified' };
}

async function conclude(context: GateContext, result: GateResult): Promise<GateResult> {
  return { ...result, setAside: await otherChanges(context.loop, await context.snapshot(true)) };
}

function agenda(loop: Loop): string[] {
  return [
    `Read as much of the project as you need, then write the plan to ${fileOf(loop)}. Change no other file: Ralph puts any other change back.`,
    'Another agent will do each task with no memory of this conversation. So make each small enough for one sitting and one commit, with its tests, and name the files that it concerns.',
    'Give each task criteria that can be checked, as boxes that are not ticked. If it builds on other tasks, name those in a line "Needs:", and no others. Use this form:',
    `\`\`\`markdown\n${FORM}\n\`\`\``,
  ];
}

const fileOf = ({ settings }: Loop): string => settings.write_plan as string;

const pathOf = (loop: Loop): string => resolve(loop.folder, fileOf(loop));

const gitPathOf = (loop: Loop): RawPath => rawPath(relative(treeOf(loop.folder), pathOf(loop)).replaceAll('\\', '/'));
