// The steps that change a lane's files, each together with what the loop's work must do about it.

import type { Loop, Move } from '../loop/loop.js';
import type { SetAside } from '../loop/outcome.js';
import type { Planned } from '../steps/move.js';
import { closeMove, makeMove, planSetAside } from '../steps/move.js';
import { takeInPersonsEdits } from '../steps/persons-edits.js';
import { ownFilesOf, surveyOf, workOf } from '../work/list.js';
import { observe } from './end-iteration.js';
import { finishStep } from './settle.js';

export const planSetAsideOf = (loop: Loop, why: Omit<SetAside, 'kind' | 'next'>): Promise<Planned> =>
  planSetAside(loop, why, ownFilesOf(loop));

export async function finishMove(loop: Loop, move: Move): Promise<Loop> {
  const left = await makeMove(loop, move);
  workOf(loop).afterMove?.(loop, move);
  return closeMove(loop, move, { ...(await observe(loop, true)), left, except: ownFilesOf(loop) });
}

/** Takes what has changed since the loop stopped for the person's. */
export async function takeInPause(stopped: Loop, stoppedAt: number): Promise<Loop> {
  const loop = await finishStep(stopped);
  return takeInPersonsEdits(loop, stoppedAt, surveyOf(loop).mark);
}
