// Makes a worker's worktree, keeps it prepared, and removes it.

import { messageOf, Refusal } from '../../base/errors.js';
import { isAlive, killTree } from '../../base/process.js';
import { runSetup } from '../../checks/setup.js';
import { tryChecksAtStart } from '../../checks/trial.js';
import { keepCheckpoint } from '../../git/checkpoints.js';
import { addWorkerTree, hasWorktree, removeWorkerLocks, removeWorkerTree, topOf } from '../../git/worker-tree.js';
import { viewsOf, type WorkerView } from '../../loop/lanes.js';
import { type Loop, type Snapshot, type TaskRecord, update } from '../../loop/loop.js';
import { type TaskView, withTask } from '../../loop/tasks.js';
import { withNotices } from '../../loop/transitions.js';
import { withoutGood } from '../../steps/good.js';
import { lookAt } from '../../steps/look.js';
import { describeUnkept, unkeptIn } from '../../steps/unkept.js';
import { tipOf } from '../../steps/worktree.js';
import { recordSpans } from '../../store/activity.js';
import { store, whileOwning, wholeLoop } from '../../store/driven.js';
import { record } from '../../store/journal.js';
import { tasksOf } from '../../work/plan/outline.js';
import { observe } from '../end-iteration.js';
import { finishStep } from '../settle.js';
import { finishLandings } from './land.js';
import { Queue } from './queue.js';
import { finishMoveToTip, withLastSeenWorkSaved, withWorkSaved } from './tip.js';

/** One at a time, since git fails on a worktree that is half made. */
const additions = new Queue();

/** Afterwards the worktree is there, prepared, and holds the worker's work, whatever has happened to it. */
export async function ensureWorktree(view: WorkerView, signal: AbortSignal): Promise<WorkerView> {
  if (view.worker.prepared && hasWorktree(view)) return finishMoveToTip((await finishStep(view)) as WorkerView);

  const unprepared = (now: Loop) => withoutGood(update(now, { worker: { prepared: false } }));
  const saved = whileOwning(withLastSeenWorkSaved(view), unprepared) as WorkerView;
  await additions.run(async () => addWorkerTree(saved, await tipOf(saved), saved.sandbox ? undefined : true));
  await runSetup(saved, saved.worker.home, signal);
  recordSpans(saved, [{ id: 'start', kind: 'setup', from: 0, to: Date.now() }]);
  const ready = await finishMoveToTip(saved);
  // One at a time, since checks that take a port would fail each other.
  if (!saved.worker.saved?.work) await additions.run(() => tryChecksAtStart(ready, ready.worker.home, signal));
  return store(ready, { worker: { prepared: true, outdated: false } });
}

/** Packages may have changed with what has landed. If the setup fails now, the checks will show whether that matters. */
export async function setUpAgain(view: WorkerView, signal: AbortSignal): Promise<WorkerView> {
  try {
    await runSetup(view, view.worker.home, signal);
  } catch (error) {
    if (signal.aborted) throw error;
    whileOwning(view, (now) =>
      withNotices(now, [`Worker ${view.worker.number} goes on without its setup. ${messageOf(error)}`]),
    );
  }
  return store(view, { worker: { outdated: false } });
}

/** A watchdog ends the jobs of a runner that dies. These are the ones that it has missed. */
export function clearUpAfterKill(loop: Loop): void {
  for (const view of viewsOf(loop)) {
    const { job } = view.owner;
    if (job?.born && isAlive(job)) killTree(job.pid);
    removeWorkerLocks(view);
  }
}

// Work that has not landed is kept as a checkpoint, and a resume goes on with it.

/** After these pauses the person is at hand, may want to look at the work, and would have to wait for each setup again. */
export const keepsWorktrees = ({ status, reason }: Loop): boolean =>
  status === 'paused' && (reason === 'user' || reason === 'approval');

export async function removeWorktrees(loop: Loop, keepWorktrees = false): Promise<void> {
  if (!keepWorktrees) {
    clearUpAfterKill(loop);
    // One that cannot be finished now stays stored for a resume.
    await finishLandings(loop).catch(() => {});
    for (const view of viewsOf(wholeLoop(loop))) await removeWorktree(view).catch((error) => tellOfKept(view, error));
  }
  await recordFiles(wholeLoop(loop));
}

async function removeWorktree(view: WorkerView): Promise<void> {
  const hasWork = view.tasks.current !== null || view.worker.has_final_claim;
  const isIntact = view.worker.prepared && hasWorktree(view);
  const unkept = isIntact ? await unkeptIn(view, (await lookAt(view, true)) as Snapshot) : [];
  if (unkept.length > 0)
    throw new Refusal(
      `only it has ${describeUnkept(unkept)}. Move that out or delete it, and then: ralph cancel ${view.id}`,
    );
  const saved =
    hasWork && isIntact ? await withWorkSaved((await finishStep(view)) as WorkerView) : withLastSeenWorkSaved(view);
  if (view.worker.prepared) await keepAside(saved);
  store(saved, { worker: { prepared: false } });
  await removeWorkerTree(view);
}

async function keepAside(view: WorkerView): Promise<void> {
  const { work } = view.worker.saved ?? {};
  if (!work || work.from === work.to) return;
  const { iteration } = view;
  const name = `aside-${iteration}`;
  keepCheckpoint(view, name, work.to);
  record(view, [{ type: 'move', iteration, name, from: work.to, to: work.from, tree: work.from }]);
  const task = tasksOf(view).find(({ key }) => key === view.tasks.current);
  const whose = task ? `task ${task.id}` : 'the final claim';
  const lead = view.status === 'completed' ? 'This' : 'A resume goes on with it, and this';
  const notice = `The work on ${whose} has not landed. ${lead} shows it: ralph diff ${view.id} ${name}`;
  whileOwning(view, (now) => withNotices(task ? parked(now, task, { ...work, name }) : now, [notice]));
}

function parked(view: Loop, { key, status, note, why }: TaskView, work: TaskRecord['work']): Loop {
  const unfinished = `Not done when the loop stopped${why ? `: ${why}` : '.'}`;
  return withTask(view, key, { status: 'parked', note: status === 'parked' ? note : unfinished, work });
}

function tellOfKept(view: WorkerView, error: unknown): void {
  const notice = `The worktree ${topOf(view)} stays, so that nothing in it is lost: ${messageOf(error)}`;
  whileOwning(view, (now) => withNotices(now, [notice]));
}

/** The summary and `ralph diff` go by the person's folder, as for any loop. */
async function recordFiles(loop: Loop): Promise<void> {
  const lasts = viewsOf(loop).flatMap(({ work }) => (work.last?.words ? [work.last] : []));
  const latest = lasts.sort((a, b) => a.iteration - b.iteration).at(-1) ?? loop.work.last;
  if (!latest) return;
  const last = { ...latest, ...(await observe(loop, true)) };
  whileOwning(loop, (now) => update(now, { work: { last } }));
}
