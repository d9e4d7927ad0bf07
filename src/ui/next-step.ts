// What the person can type next.

import { clockTime } from '../base/text.js';
import { worktreeOf } from '../git/worktree.js';
import { proofOf } from '../guard/proof.js';
import { openFindings } from '../guard/state.js';
import { type Syntax, spell } from '../loop/caller.js';
import { hasWorktrees } from '../loop/lanes.js';
import type { Loop } from '../loop/loop.js';
import { requestOf } from '../loop/questions.js';
import { LONGEST_WAIT_MS } from '../loop/retries.js';
import { taskIdOf } from '../loop/tasks.js';

export function nextStep(loop: Loop, syntax: Syntax): string {
  // A loop whose folder is gone can only be looked at.
  if (loop.removed_folder || loop.work.landed) return afterCompletion(loop);
  const step = byStatus(loop, syntax);
  // No runner was there to clear up.
  if (loop.stopped_by === 'deletion' && hasWorktrees(loop))
    return `${step}\nTo set its work aside and remove its worktrees: ${spell('terminal', 'cancel', loop)}`;
  return canLand(loop) ? `${step} Bring its work onto your branch with ralph land ${loop.id}.` : step;
}

/** A delivery's work arrives through its pull request. */
function canLand(loop: Loop): boolean {
  const hasResult =
    loop.status === 'completed' || Object.values(loop.tasks.records).some(({ status }) => status === 'done');
  return (
    hasResult && loop.status !== 'running' && loop.settings.deliver === 'edit-only' && worktreeOf(loop) !== undefined
  );
}

function byStatus(loop: Loop, syntax: Syntax): string {
  const resume = spell(syntax, 'resume', loop);
  switch (loop.status) {
    case 'running':
      return '';
    case 'completed':
      return afterCompletion(loop);
    case 'failed':
      return `Continue with a higher limit: ${resume} --${loop.reason} ${doubledLimit(loop)}`;
    case 'cancelled':
      return `To take it up again: ${syntax === 'terminal' ? resume : `${resume} ${loop.id}`}`;
    case 'paused':
      return afterPause(loop, syntax, resume);
  }
}

function afterCompletion(loop: Loop): string {
  const doubted = openFindings(loop).flatMap(({ task }) => taskIdOf(loop, task) ?? []);
  if (proofOf(loop) === 'doubtful' && doubted.length > 0) {
    const task = `${loop.id} --task ${new Set(doubted).size === 1 && /^\w[\w.-]*$/.test(doubted.join('')) ? doubted[0] : 'TASK'}`;
    return `See it with ralph diff ${task}. Accept it with ralph approve ${task}, or send it back with ralph reject ${task}.`;
  }
  if (proofOf(loop) === 'doubtful')
    return `See the change with ralph diff ${loop.id}. If the findings are fine, clear them with ralph approve ${loop.id}.`;
  return `See what it did with ralph log ${loop.id}, or ralph report ${loop.id}.`;
}

function afterPause(loop: Loop, syntax: Syntax, resume: string): string {
  if (requestOf(loop)) return `Answer with ${spell(syntax, 'approve', loop)} or ${spell(syntax, 'reject', loop)}.`;
  const wait = loop.owner.wake_at - Date.now();
  if (wait > 0 && wait <= LONGEST_WAIT_MS)
    return `It goes on by itself at ${clockTime(loop.owner.wake_at)} if its conversation stays open and idle. Otherwise use ${resume}.`;
  if (loop.reason === 'permission') return `To go on without allowing it: ${resume}`;
  if (loop.reason === 'stalled')
    return `Help it along with ${spell(syntax, 'steer', loop)} TEXT, and continue with ${resume}.`;
  return `Continue with ${resume}.`;
}

function doubledLimit({ reason, iteration, usage: { elapsed_ms, tokens, cost } }: Loop): string | number {
  if (reason === 'max-time') return `${Math.ceil((2 * elapsed_ms) / 60_000)}m`;
  if (reason === 'max-tokens') return `${Math.ceil((2 * tokens) / 1000)}k`;
  return reason === 'max-cost' ? Math.ceil(2 * cost) : 2 * iteration;
}
