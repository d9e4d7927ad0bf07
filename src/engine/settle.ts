// Finishes what a killed driver, or the person, has left to do to the files.

import { type Loop, update } from '../loop/loop.js';
import { leftBranch } from '../steps/persons-edits.js';
import { whileOwning } from '../store/driven.js';
import { workOf } from '../work/list.js';
import type { Abandoned } from '../work/work.js';
import { parts } from './list.js';

/** The one recovery: whoever finds a stored step makes it. A landing waits for its turn among the workers. */
export async function finishStep(loop: Loop): Promise<Loop> {
  const { step } = loop.work;
  return step && step.kind !== 'land' ? parts.moves().finishMove(loop, step) : loop;
}

/** Also sets aside what no gate will judge, such as a skipped task's changes. Nothing else may be at work on the files. */
export async function settleFiles(found: Loop): Promise<Loop> {
  const loop = await finishStep(found);
  const abandoned = await workOf(loop).abandoned?.(loop);
  return abandoned && !(await leftBranch(loop)) ? setAsideNow(loop, abandoned) : loop;
}

export async function setAsideNow(loop: Loop, { changes = {}, ...why }: Abandoned): Promise<Loop> {
  const withStep = await parts.moves().planSetAsideOf(loop, why);
  return finishStep(whileOwning(loop, (now) => withStep(update(now, changes))));
}
