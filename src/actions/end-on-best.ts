// A loop with a score that is ended from outside, with no driver left to bring its best files back.
import { leaveBestFiles, mustLeaveBest } from '../engine/best-files.js';
import type { Loop } from '../loop/loop.js';
import { takeInPersonsEdits } from './good-files.js';
import { isFinishing } from './ownership.js';

/** What the person has edited since `stoppedAt` stays. */
export async function endOnBest(ended: Loop, stoppedAt: number): Promise<Loop> {
  if (!mustLeaveBest(ended) || isFinishing(ended)) return ended;
  return leaveBestFiles(ended.work.move ? ended : await takeInPersonsEdits(ended, stoppedAt));
}
