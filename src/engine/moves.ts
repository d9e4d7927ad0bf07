// The steps that change a lane's files, each together with what the loop's work must do about it.

import type { Loop, Move } from '../loop/loop.js';
import type { SetAside } from '../loop/outcome.js';
import { withGood } from '../steps/good.js';
import { closeMove, makeMove, type Planned, planSetAside } from '../steps/move.js';
import { leftBranch, takeInPersonsEdits } from '../steps/persons-edits.js';
import { whileOwning } from '../store/driven.js';
import { ownFilesOf, workOf } from '../work/list.js';
import { observe, peek } from './end-iteration.js';
import { finishStep } from './settle.js';

export const planSetAsideOf = (loop: Loop, why: Omit<SetAside, 'kind' | 'next'>): Promise<Planned> =>
  planSetAside(loop, why, ownFilesOf(loop));

export async function finishMove(loop: Loop, move: Move): Promise<Loop> {
  const left = await makeMove(loop, move);
  await workOf(loop).afterMove?.(loop, move);
  return closeMove(loop, move, { ...(await observe(loop, true)), left, except: ownFilesOf(loop) });
}

/** Sorts what has changed since a driver last looked. The person is at hand, so the branch that is checked out stands. */
export async function takeInPause(stopped: Loop): Promise<Loop> {
  const moved = await finishStep(stopped);
  const { good } = moved.work;
  const loop = good && (await leftBranch(moved)) ? whileOwning(moved, (now) => withGood(now, good)) : moved;
  return takeInPersonsEdits(loop, await peek(loop));
}
