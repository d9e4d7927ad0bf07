// Looks at a loop's files together with what its work keeps beside them.

import type { Iteration, Loop, Snapshot } from '../loop/loop.js';
import { lookAt, peekAt } from '../steps/look.js';
import { surveyOf } from '../work/list.js';

export type Observation = Pick<Iteration, 'snapshot' | 'plan'>;

/** For the loop's driver. The gates look thoroughly; the end of an iteration does not, and keeps a checkpoint. */
export async function observe(loop: Loop, thorough: boolean): Promise<Observation> {
  const { mark, plan } = surveyOf(loop);
  return { plan, snapshot: await lookAt(loop, thorough, mark) };
}

/** A snapshot for someone who does not drive the loop. */
export const peek = (loop: Loop): Promise<Snapshot | null> => peekAt(loop, surveyOf(loop).mark);
