// A worktree gets a copy of a plan that the person has not committed. Landing leaves that plan uncommitted, and brings
// its marks back.

import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { type Place, recordsOf } from '../../base/locate.js';
import { readBlobs } from '../../git/diff.js';
import { type RawPath, readable, uncommittedIn } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import type { Loop } from '../../loop/loop.js';
import { ownFilesOf } from '../../work/list.js';
import { markTasks } from '../../work/plan/marks.js';
import { tasksOf } from '../../work/plan/outline.js';
import { planFileOf, tryPlanOf } from '../../work/plan/read.js';

/** The plan's path, if the loop began with a version that no commit held. */
export async function uncommittedPlan(loop: Loop): Promise<RawPath | undefined> {
  const path = pathOfPlan(loop);
  const { base } = loop.work;
  if (!path || !base?.head) return undefined;
  const [copied, committed] = await Promise.all([base.tree, base.head].map((tree) => textIn(loop, tree, path)));
  return copied && copied === committed ? undefined : path;
}

/** If the agent has committed the copy, that takes the place of the person's plan, unless they have edited it since. */
export async function supersededPlan(loop: Loop, home: Place): Promise<RawPath[]> {
  const path = await uncommittedPlan(loop);
  if (!path || !(await isAsCopied(loop, home, path))) return [];
  return (await uncommittedIn(loop.folder)).includes(path) ? [] : [path];
}

/** Returns notices. */
export async function bringPlanBack(loop: Loop, home: Place): Promise<string[]> {
  const path = await uncommittedPlan(loop);
  const file = planFileOf(loop);
  if (!path || !existsSync(join(loop.folder, file))) return [];
  if (await isAsCopied(loop, home, path)) {
    copyFileSync(join(loop.folder, file), join(home.folder, file));
    return [];
  }
  const atHome = { ...loop, folder: home.folder };
  if (textAt(home, file) === textAt(loop, file)) return [];
  const name = `plan-${basename(file)}`;
  copyFileSync(join(loop.folder, file), recordsOf(loop, name));
  const copy = `The agent's copy of the plan is ${recordsOf(home, name)}`;
  if (tryPlanOf(atHome) instanceof Refusal) return [copy];
  const done = tasksOf(loop).filter(({ status, given }) => status === 'done' && !given);
  markTasks(atHome, done, true);
  return [`The finished tasks are marked in your ${file}. ${copy}`];
}

function pathOfPlan(loop: Loop): RawPath | undefined {
  const { plan } = loop.settings;
  return plan && !isAbsolute(plan) ? ownFilesOf(loop)[0] : undefined;
}

async function isAsCopied(loop: Loop, home: Place, path: RawPath): Promise<boolean> {
  const copied = await textIn(loop, loop.work.base?.tree ?? '', path);
  return copied !== '' && copied === textAt(home, planFileOf(loop));
}

async function textIn(loop: Loop, tree: string, path: RawPath): Promise<string> {
  const name = `${tree}:${readable(path)}`;
  return comparable((await readBlobs(shadowOf(loop), [name])).get(name));
}

function textAt({ folder }: Place, file: string): string {
  return existsSync(join(folder, file)) ? comparable(readFileSync(join(folder, file))) : '';
}

/** Git may convert line ends as it commits. */
const comparable = (bytes: Buffer | undefined): string => bytes?.toString('latin1').replaceAll('\r\n', '\n') ?? '';
