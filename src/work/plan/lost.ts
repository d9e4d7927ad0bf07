// A plan that is no longer where it was: the last task has filed it away, or the agent has deleted it.

import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { writeAtomically } from '../../base/files.js';
import { readBlobs } from '../../git/diff.js';
import { readable } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { localChanges } from '../../guard/changes.js';
import type { GateContext } from '../../loop/gate.js';
import type { Loop, Snapshot } from '../../loop/loop.js';
import { unpaired } from '../../loop/plan.js';
import { isLeft } from '../../loop/tasks.js';
import { withFeedback, withNotices } from '../../loop/transitions.js';
import { whileDriving } from '../../store/driven.js';
import { tasksOf } from './outline.js';
import { planFileOf, planPathsOf, tryReadPlan } from './read.js';

export const isPlanGone = (loop: Loop): boolean => !existsSync(resolve(loop.folder, planFileOf(loop)));

/** The new place of a plan that was moved with no other task left to do. */
export async function filedAwayAs({ loop, start }: GateContext, now: Snapshot | null): Promise<string | undefined> {
  const left = tasksOf(loop).filter(isLeft);
  if (!start || !now || loop.worker || left.some(({ key }) => key !== loop.tasks.current)) return undefined;
  const added = (await localChanges(loop, start.tree, now.tree, false)).filter(({ status }) => status === 'A');
  const titles = tasksOf(loop).map(({ title }) => title);
  const isThePlan = (file: string) => {
    const plan = extname(file) === extname(planFileOf(loop)) && tryReadPlan(loop.folder, file);
    return (
      plan &&
      !(plan instanceof Refusal) &&
      unpaired(
        titles,
        plan.tasks.map(({ title }) => title),
      ).gone.length === 0
    );
  };
  return added.map(({ local }) => local).find(isThePlan);
}

/** Git cannot bring back a plan that was never committed, but a checkpoint can. */
export async function withPlanBack(loop: Loop): Promise<Loop> {
  const [path = ''] = planPathsOf(loop);
  const trees = [loop.work.good, loop.work.base].flatMap((files) => files?.tree ?? []);
  const names = trees.map((tree) => `${tree}:${readable(path)}`);
  const blobs = names.length > 0 && !path.startsWith('..') ? await readBlobs(shadowOf(loop), names) : undefined;
  const bytes = names.map((name) => blobs?.get(name)).find(Boolean);
  if (!bytes) return loop;

  writeAtomically(resolve(loop.folder, planFileOf(loop)), bytes);
  const news = `${planFileOf(loop)} was gone, and Ralph has put it back as it was before this task.`;
  return whileDriving(loop, (now) => withNotices(withFeedback(now, [`${news} Leave it in its place.`]), [news]));
}
