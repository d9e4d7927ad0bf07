// Lands a worker's claim: merges it with what has landed, and asks the gates about the result. One worker lands at a time.
import { type Repository, repositoryOf } from '../../base/locate.js';
import { worklistOf } from '../../gates/claim.js';
import { goodFiles, withTaskDone } from '../../gates/keep.js';
import { ensureOnBranch, landCommit } from '../../gates/parallel/landing.js';
import { hasPlanChanged, needsMerging } from '../../gates/parallel/plan-copy.js';
import { tasksOf } from '../../gates/plan/outline.js';
import { readRef } from '../../git/refs.js';
import { type Landing, type Loop, update } from '../../loop/loop.js';
import { isLeft } from '../../loop/tasks.js';
import type { WorkerView } from '../../loop/workers.js';
import { readLoop } from '../../store/read.js';
import { stillDrives, whileOwning } from '../driver.js';
import type { Runner } from '../runner.js';
import { carryToTip, tipOf } from './carry.js';
import { goOn, store, viewsOf, wholeLoop } from './views.js';
import { setUpAgain } from './worktrees.js';

export async function landClaim(claiming: WorkerView, runner: Runner, signal: AbortSignal): Promise<void> {
  // The worker may have waited long for its turn.
  if (signal.aborted || !stillDrives(claiming, readLoop(claiming))) return;
  ensureOnBranch(wholeLoop(claiming));
  await finishLandings(wholeLoop(claiming));

  let view = readLoop(claiming) as WorkerView;
  const isMerged = (await isAtTip(view)) && view.parallel.landed === view.work.good?.head;
  if (!isMerged || needsMerging(wholeLoop(view), view)) view = await carryToTip(view, true);
  if (view.worker.outdated) view = await setUpAgain(view, signal);

  const judged = (await runner.judge(view)) as WorkerView;
  if (judged.worker.landing) {
    if (judged.tasks.current === null) afterLanding(judged);
  } else if (judged.reason === 'waiting' && (await isOvertaken(judged))) {
    goOn(judged);
  }
}

/** The person has committed or edited the plan while the gates ran, so they must run again. */
async function isOvertaken(view: WorkerView): Promise<boolean> {
  return hasPlanChanged(wholeLoop(view), view) || (await tipOf(view)) !== view.work.good?.head;
}

/** Finishes any landing that a kill or a fault has cut short. It had passed its gates, so they are not asked again. */
export async function finishLandings(loop: Loop): Promise<void> {
  for (const view of viewsOf(loop)) {
    const { landing } = view.worker;
    if (!landing) continue;
    const { kind } = await landCommit(view, landing);
    if (kind === 'moved')
      afterLanding(whileOwning(view, (now) => withLanded(now as WorkerView, landing)) as WorkerView);
    else store(view, { worker: { landing: null } });
  }
}

export async function isAtTip(view: WorkerView): Promise<boolean> {
  const head = await readRef(repositoryOf(view.folder) as Repository, 'HEAD');
  return head === view.work.good?.head && head === (await tipOf(view));
}

function withLanded(view: WorkerView, { commit, files }: Landing): Loop {
  const done = view.tasks.current === null ? view : withTaskDone(view, view.tasks.current, files);
  return update(done, { work: { good: goodFiles(view, files) }, parallel: { ...view.parallel, landed: commit } });
}

/** The worker that lands the last task stays on for whatever the final gates ask. Any other is free again. */
function afterLanding(view: WorkerView): void {
  const loop = wholeLoop(view);
  const closing = !tasksOf(loop).some(isLeft);
  const last = view.work.last && { ...view.work.last, snapshot: view.work.good };
  store(view, { worker: { landing: null, closing }, work: { last } });
  if (!last) return;
  const progress = { ...last, plan: worklistOf(loop)?.survey(loop).plan };
  whileOwning(loop, (now) => update(now, { work: { last: progress } }));
}
