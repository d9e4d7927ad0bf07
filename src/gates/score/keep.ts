// A try that has passed every gate becomes the best.

import { type Gate, type GateContext, type GateResult, type Preparation, pass } from '../../loop/gate.js';
import type { Loop, Snapshot } from '../../loop/loop.js';
import { goodFiles } from '../keep.js';
import { afterTry } from './record.js';
import { BEST, findScore, type Measured, pendingOf, scoreOf, scoreState } from './state.js';
import { comparison } from './words.js';

/** It is prepared after a delivery, which changes the branch. */
export const gate: Gate = { when: ['try'], options: ['deliver'], prepare, judge };

async function prepare(loop: Loop): Promise<Preparation> {
  // A dry run comes this far with a score that was refused.
  const measured = findScore(loop)?.best.tree;
  if (!measured) return {};
  const { head, tree, content } = loop.work.base as Snapshot;
  const start = { head, tree: measured, content: measured === tree ? content : measured };
  return { changes: { work: { good: goodFiles(loop, loop.work.good ?? start) } } };
}

async function judge(context: GateContext): Promise<GateResult> {
  const files = await context.snapshot();
  await context.keepFiles(BEST);
  const { loop } = context;
  const gain = pendingOf(loop) as Measured;
  const { value, runs, tree, iteration } = gain;
  const head = files?.head;
  const why = comparison(scoreOf(loop), gain);
  context.remember({
    ...scoreState.set(loop, { ...afterTry(loop, 'kept', why, head), best: { value, runs, tree, iteration, head } }),
    work: { good: goodFiles(loop, files), unchanged: 0 },
    messages: { feedback: [`Your last try was kept: ${why}.`] },
  });
  context.tell(`Kept iteration ${iteration}: ${why}.`);
  return pass('');
}
