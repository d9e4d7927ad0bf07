// Lands a worker's work on the loop's branch, once it has passed its gates and is committed. One worker lands at a time.

import { firstFew } from '../../base/text.js';
import { installCommandOf } from '../../checks/managers.js';
import { listsPackages } from '../../checks/test-files.js';
import { ensureCommitted } from '../../delivery/commit.js';
import { pathsBetween } from '../../git/diff.js';
import { readable } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { delivers } from '../../loop/claims.js';
import { type Judged, pass } from '../../loop/gate.js';
import { viewsOf, type WorkerView } from '../../loop/lanes.js';
import { type Landing, type Loop, update } from '../../loop/loop.js';
import { isLeft } from '../../loop/tasks.js';
import { withNotices } from '../../loop/transitions.js';
import { keptName, withKept } from '../../steps/good.js';
import { type AfterLanding, afterLanding, ensureOnBranch, landCommit, landingBranchOf } from '../../steps/land.js';
import { store, whileOwning, wholeLoop } from '../../store/driven.js';
import { surveyOf } from '../../work/list.js';
import { tasksOf } from '../../work/plan/outline.js';
import { hasPlanChanged, hasSamePlan, mergePlanEdits, savePlanEdits, takeInPlan } from '../../work/plan/worker-copy.js';
import { askUnlessOverruled } from '../judge.js';
import type { Lane } from '../lane.js';

const MERGE_AGAIN: Judged = { kind: 'overtaken', by: 'branch' };

export const land = (lane: Lane): Promise<Judged> => askUnlessOverruled(lane, 'landing', () => landChecked(lane));

/** Finishes any landing that a kill or a fault has cut short. It had passed its gates, so they are not asked again. */
export async function finishLandings(loop: Loop): Promise<void> {
  for (const view of viewsOf(loop)) {
    const { step } = view.work;
    if (step?.kind === 'land') await finishLanding(view, step);
  }
}

async function landChecked(lane: Lane): Promise<Judged> {
  if (lane.moment === 'claim' && delivers(lane.loop.settings)) {
    const uncommitted = await ensureCommitted(lane);
    if (uncommitted) return uncommitted;
  }
  const files = await lane.snapshot();
  const view = lane.loop as WorkerView;
  if (!files?.head) throw new Error('the commit could not be read');
  lane.ensureWanted();
  // The person may have added or unticked a task while the gates ran, and then this is no final claim.
  if (lane.moment === 'claim' && hasPlanChanged(wholeLoop(view), view)) return MERGE_AGAIN;

  savePlanEdits(view);
  await lane.keepFiles(keptName(view));
  const step: Landing = { kind: 'land', commit: files.head, files };
  lane.remember({ work: { step } });
  const after = await finishLanding(view, step);
  lane.refresh();
  if (after.kind === 'landed')
    return pass(files.head === view.work.base?.head ? undefined : `on ${landingBranchOf(view)}`);
  if (after.kind === 'merge-again') return MERGE_AGAIN;
  const text = `Its changes overlap with your uncommitted edits to ${firstFew(after.files, 5).join(', ')}. Commit or stash those, and resume.`;
  return { kind: 'pause', reason: 'blocked', detail: text, question: { kind: 'blocked', text } };
}

/** Moves the person's branch, files and plan, and then records the work as kept. */
async function finishLanding(view: WorkerView, step: Landing): Promise<AfterLanding> {
  const loop = wholeLoop(view);
  ensureOnBranch(loop);
  const after = afterLanding(await landCommit(loop, step.commit), hasPlanChanged(loop, view));
  if (after.kind !== 'landed') {
    store(view, { work: { step: null } });
    return after;
  }
  takeInPlan(loop);
  await adviseInstall(view, step);
  if (!hasSamePlan(loop, view)) await mergePlanEdits(loop, view, true);
  const landed = whileOwning(view, (now) => withLanded(now as WorkerView, step, loop));
  const { last } = landed.work;
  if (last) whileOwning(loop, (now) => update(now, { work: { last: { ...last, plan: surveyOf(now).plan } } }));
  return after;
}

/** The worker that lands the last task stays on for whatever the final gates ask. Any other is free again. */
function withLanded(view: WorkerView, { commit, files }: Landing, loop: Loop): Loop {
  const { current } = view.tasks;
  const kept = withKept(view, files, current === null ? [] : [current]);
  const has_final_claim = !tasksOf(update(loop, { tasks: { records: kept.tasks.records } })).some(isLeft);
  const last = view.work.last && { ...view.work.last, snapshot: files };
  // A promise that has finished one task must not finish the next as well.
  const signal = current === null ? view.work.signal : { kind: 'none' as const };
  return update(kept, {
    work: { step: null, last, signal },
    worker: { has_final_claim },
    parallel: { ...view.parallel, landed: commit },
  });
}

/** The worker has installed the new packages in its own worktree only. */
async function adviseInstall(view: WorkerView, { files }: Landing): Promise<void> {
  const before = view.work.good?.tree ?? files.tree;
  const lists = (await pathsBetween(shadowOf(view), before, files.tree)).filter(listsPackages).map(readable);
  if (lists.length === 0) return;
  const command = (await installCommandOf(view.worker.home)) || 'your usual install';
  const notice = `This changed ${firstFew(lists, 3).join(', ')}. To get the packages in your own folder, run: ${command}`;
  whileOwning(view, (now) => withNotices(now, [notice]));
}
