// The workers share the loop's limits.

import { type WorkerView, workersOf } from '../../loop/lanes.js';
import { limitReached } from '../../loop/limits.js';
import { isCutShort, type Loop, update, type Worker } from '../../loop/loop.js';
import type { Turn } from './schedule.js';

/** A share of less than this many dollars would buy no reply. */
const SMALLEST_SHARE = 0.01;

export function mayPrompt(loop: Loop, worker: Worker, busy: Turn[]): boolean {
  // An iteration that was cut short has been counted already.
  const iteration = worker.phase === 'between' ? loop.iteration : worker.iteration - 1;
  if (limitReached({ ...loop, phase: 'between', iteration })) return false;
  const prompting = busy.filter(({ kind }) => kind === 'work').length;
  if (prompting === 0) return true;
  if (workersOf(loop).some(({ limited_until }) => limited_until > Date.now())) return false;

  // No host can be given a number of tokens, so the iterations under way are expected to take what the others took.
  const { max_tokens, max_cost } = loop.settings;
  const average = loop.usage.tokens / Math.max(loop.iteration - prompting, 1);
  if (max_tokens && loop.usage.tokens + prompting * average >= max_tokens) return false;
  return !max_cost || unallotted(loop) >= SMALLEST_SHARE;
}

/** Counts the worker's next iteration, and allots it its part of the money, before another worker can take either. */
export function reserveIteration(view: WorkerView, total: number, tasksLeft: number): Loop {
  const holding = workersOf(view).filter(({ allowance }) => allowance > 0).length;
  const sharing = Math.max(Math.min(view.settings.parallel, tasksLeft) - holding, 1);
  const allowance = unallotted(view) / sharing;
  const allotted = update(view, { worker: { allowance } });
  if (isCutShort(view)) return allotted;
  return update(allotted, { phase: 'unfinished', iteration: total + 1, messages: { guidance_given: [] } });
}

function unallotted(loop: Loop): number {
  const allotted = workersOf(loop).reduce((sum, { allowance }) => sum + allowance, 0);
  return Math.max((loop.settings.max_cost ?? 0) - loop.usage.cost - allotted, 0);
}
