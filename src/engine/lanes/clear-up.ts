// Removes the workers' worktrees. Work that has not landed is kept as a checkpoint, and a resume goes on with it.

import { messageOf, Refusal } from '../../base/errors.js';
import { keepCheckpoint } from '../../git/checkpoints.js';
import { hasWorktree, removeWorkerTree, topOf } from '../../git/worker-tree.js';
import type { WorkerView } from '../../loop/lanes.js';
import { viewsOf } from '../../loop/lanes.js';
import type { Snapshot } from '../../loop/loop.js';
import { type Loop, type TaskRecord, update } from '../../loop/loop.js';
import { type TaskView, withTask } from '../../loop/tasks.js';
import { withNotices } from '../../loop/transitions.js';
import { lookAt } from '../../steps/look.js';
import { describeUnkept, unkeptIn } from '../../steps/unkept.js';
import { store, whileOwning, wholeLoop } from '../../store/driven.js';
import { record } from '../../store/journal.js';
import { tasksOf } from '../../work/plan/outline.js';
import { observe } from '../end-iteration.js';
import { finishStep } from '../settle.js';
import { finishLandings } from './land.js';
import { withLastSeenWorkSaved, withWorkSaved } from './tip.js';
import { clearUpAfterKill } from './worktrees.js';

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
