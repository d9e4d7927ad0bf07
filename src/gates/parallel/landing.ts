// A worker's commit that has passed the other gates lands on the loop's branch.

import { sleep } from '../../base/clock.js';
import { Refusal } from '../../base/errors.js';
import { homeOf } from '../../base/locate.js';
import { firstFew } from '../../base/text.js';
import { type Forwarded, moveForward } from '../../git/move-forward.js';
import { checkedOut } from '../../git/refs.js';
import { GitFailure } from '../../git/run.js';
import { blocked, type Gate, type GateContext, type GateResult, pass } from '../../loop/gate.js';
import type { Landing, Loop } from '../../loop/loop.js';
import type { WorkerView } from '../../loop/workers.js';
import { readLoop } from '../../store/read.js';
import { keptName } from '../keep.js';
import { hasPlanChanged, hasSamePlan, mergePlanEdits, savePlanEdits, takeInPlan } from './plan-copy.js';

export const gate: Gate = { when: ['task', 'claim'], judge };

const MOST_TRIES = 5;
/** The engine merges again and asks again, which costs the agent nothing. */
const MERGE_AGAIN: GateResult = { kind: 'pause', reason: 'waiting', detail: '' };

async function judge(context: GateContext): Promise<GateResult> {
  if (context.moment === 'claim' && context.loop.settings.deliver !== 'edit-only') {
    const { ensureCommitted } = await import('../delivery/commit.js');
    const uncommitted = await ensureCommitted(context);
    if (uncommitted) return uncommitted;
  }
  const files = await context.snapshot();
  const view = context.loop as WorkerView;
  if (!files?.head) throw new Error('the commit could not be read');
  context.ensureWanted();
  const isPlanOutdated = () => hasPlanChanged(readLoop(homeOf(view)), view);
  // The person may have added or unticked a task while the gates ran, and then this is no final claim.
  if (context.moment === 'claim' && isPlanOutdated()) return MERGE_AGAIN;
  savePlanEdits(view);
  await context.keepFiles(keptName(view));
  const landing = { commit: files.head, files };
  context.remember({ worker: { landing } });

  const outcome = await landCommit(view, landing);
  if (outcome.kind === 'moved') {
    context.remember({ parallel: { ...view.parallel, landed: landing.commit } });
    return pass(files.head === context.start?.head ? '' : `on ${branchName(view)}`);
  }
  context.remember({ worker: { landing: null } });
  if (outcome.kind === 'diverged' || isPlanOutdated()) return MERGE_AGAIN;
  return blockedByEdits(context, outcome.files);
}

/** Moves the person's branch, files and plan. After a kill, the same call finishes that and does nothing twice. */
export async function landCommit(view: WorkerView, { commit }: Landing): Promise<Forwarded> {
  const loop = readLoop(homeOf(view));
  ensureOnBranch(loop);
  const outcome = await moveWhenFree(loop, commit);
  if (outcome.kind !== 'moved') return outcome;
  takeInPlan(loop);
  if (!hasSamePlan(loop, view)) await mergePlanEdits(loop, view, true);
  return outcome;
}

export function ensureOnBranch(loop: Loop): void {
  if (checkedOut(loop.folder) === loop.parallel?.branch) return;
  throw new Refusal(
    `Tasks land on ${branchName(loop)}, which is no longer checked out. Switch back to it, and resume.`,
  );
}

/** The person's own git, or their editor's, may hold the index for a moment. */
async function moveWhenFree(loop: Loop, commit: string): Promise<Forwarded> {
  for (let tries = 1; ; tries++) {
    try {
      return await moveForward(loop, commit);
    } catch (error) {
      if (!(error instanceof GitFailure) || tries === MOST_TRIES) throw error;
      await sleep(100 * 2 ** tries);
    }
  }
}

/** The task is parked as any blocked one is, so that the others go on. */
function blockedByEdits(context: GateContext, files: string[]): GateResult {
  const { signal } = context.loop.work;
  const text = `Its changes overlap with your uncommitted edits to ${firstFew(files, 5).join(', ')}. Commit or stash those, and resume.`;
  context.remember({ work: { signal: { kind: 'blocked', text } } });
  return { ...blocked(text), changes: { work: { signal } } };
}

const branchName = ({ parallel }: Loop): string => parallel?.branch.replace('refs/heads/', '') ?? '';
