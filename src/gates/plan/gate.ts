// The claim of a loop that works through a plan.

import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { treeOf } from '../../base/locate.js';
import { bullets, firstFew, oneLine, plural } from '../../base/text.js';
import { rawPath } from '../../git/run.js';
import {
  type GateContext,
  type GateResult,
  type Preparation,
  pass,
  retry,
  type Setup,
  type Worklist,
} from '../../loop/gate.js';
import { isCutShort, type Loop, update } from '../../loop/loop.js';
import { isDone, isOpenTask, itemsOf, type Plan } from '../../loop/plan.js';
import { withUntickedOpen } from '../../loop/restore-point.js';
import { claimedTasks, isLeft, nextTask, type TaskView, taskChanges } from '../../loop/tasks.js';
import { agenda } from './agenda.js';
import { chooseTasks } from './choice.js';
import { acceptItems, noteDeletions, startItems } from './items.js';
import { refreshOutline, startOutline, tasksOf } from './outline.js';
import { parkIfStuck, reopenSetAside } from './parking.js';
import { planFileOf, planOf, tryPlanOf } from './read.js';

export const worklist: Worklist = {
  prepare,
  judge,
  survey,
  agenda,
  recordPlanChanges,
  ownFiles,
  conclude: parkIfStuck,
  afterMove,
};

async function prepare(loop: Loop, { before }: Setup): Promise<Preparation> {
  const plan = planOf(loop);
  ensureWorkable(loop, plan);
  startItems(loop, plan);
  startOutline(loop, plan, before?.settings.plan !== loop.settings.plan);
  const changes = { tasks: { chosen: chooseTasks(loop) } };
  const tasks = tasksOf(update(loop, changes));
  const workload = tasks.filter(isLeft).length;
  const first = nextTask(tasks);
  const whose = changes.tasks.chosen ? 'This loop takes' : 'The plan has';
  const notices = first ? [`${whose} ${plural(workload, 'open task')}. First: ${oneLine(first.title, 70)}`] : [];
  for (const remark of [plan.notice, plan.passedOver?.()]) if (remark) notices.push(remark);
  return { workload, changes, notices };
}

function ensureWorkable(loop: Loop, plan: Plan): void {
  const name = `The plan ${planFileOf(loop)}`;
  if (plan.tasks.length === 0) throw new Refusal(`${name} has no tasks. Write each as a box: - [ ] what to do`);
  const open = plan.tasks.filter(isOpenTask);
  if (loop.settings.completion_promise === null && open.some(({ howToMark }) => !howToMark)) {
    throw new Refusal(
      `${name} has tasks with no box to tick, which only a promise can finish. Leave out --no-completion-promise.`,
    );
  }
  if (loop.iteration > 0) return;
  if (open.length === 0 && loop.settings.task.length === 0) {
    const why = plan.tasks.every(isDone) ? 'every item is ticked' : 'only optional tasks are open';
    throw new Refusal(`${name} is done already: ${why}. ${plan.passedOver?.() ?? 'Add what is left to do.'}`);
  }
  if (holdsPromise(loop, plan)) {
    throw new Refusal(
      `${name} is done already: it holds the promise on a line of its own. Remove that line, or add what is left to do.`,
    );
  }
}

async function judge(context: GateContext): Promise<GateResult> {
  const { loop } = context;
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return retry('the plan cannot be read');
  const deleted = noteDeletions(loop, plan);
  if (deleted.length > 0) {
    const feedback = `Open items are gone from ${planFileOf(loop)}. Deleting or rewording one does not finish it, nor does calling it optional. Put them back as they were:`;
    return retry(
      `${plural(deleted.length, 'open item')} deleted from the plan`,
      `${feedback}\n${bullets(deleted, 20)}`,
    );
  }

  const tasks = refreshOutline(loop, plan);
  storeReopened(context, tasks);
  const claimed = claimedTasks(loop, tasks);
  const titles = claimed.map((task) => plan.tasks[tasks.indexOf(task)]?.title ?? task.title);
  const { done, total } = countItems(plan, tasks);
  const open = plural(total - done, 'item');
  if (tasks.filter(isLeft).every((task) => claimed.includes(task))) {
    return { ...pass(describeWhole(loop, tasks, total)), reason: 'checklist' };
  }
  // One worker cannot speak for the tasks of the others.
  if (!loop.worker && holdsPromise(loop, plan))
    return { ...pass(`the plan holds the promise, with ${open} open`), reason: 'promise' };
  if (claimed.length > 0) return { ...pass(`ticked: ${firstFew(titles, 3).join('; ')}`), tasks: titles };
  if (loop.work.signal.kind !== 'promise') return retry('');
  return retry(`a promise with ${open} open`, 'Your promise was refused, because the plan still has open items.');
}

function storeReopened(context: GateContext, tasks: TaskView[]): void {
  // A worker's copy of the plan lacks the ticks that others have made since it began.
  if (context.loop.worker) return;
  const reopened = withUntickedOpen(context.loop, tasks);
  if (reopened !== context.loop) context.remember(taskChanges(reopened));
}

function describeWhole(loop: Loop, tasks: TaskView[], items: number): string {
  const skipped = tasks.filter(({ status }) => status === 'skipped').length;
  const every = loop.tasks.chosen ? 'every task that --task names' : 'every task';
  if (skipped > 0) return `${every} ticked but ${skipped} skipped`;
  return loop.tasks.chosen ? `${every} ticked` : `all ${plural(items, 'item')} ticked`;
}

function recordPlanChanges(loop: Loop): void {
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return;
  noteDeletions(loop, plan);
  refreshOutline(loop, plan);
}

function afterMove(loop: Loop): void {
  reopenSetAside(loop);
  recordPlanChanges(loop);
}

/** The person may edit the plan during a pause, and is told what is taken for that. */
export function acceptPlanEdits(loop: Loop, stoppedAt: number): string[] {
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return [];
  if (isCutShort(loop) && statSync(resolve(loop.folder, planFileOf(loop))).mtimeMs <= stoppedAt) return [];
  const gone = acceptItems(loop, plan);
  refreshOutline(loop, plan);
  return gone.length > 0 ? [`Gone from the plan, which is taken for your edit: ${firstFew(gone, 5).join('; ')}`] : [];
}

function survey(loop: Loop) {
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return { mark: plan.message };
  const hasRecords = plan.tasks.some(({ howToMark }) => !howToMark);
  return { mark: plan.source, plan: countItems(plan, hasRecords ? tasksOf(loop) : []) };
}

/** A task that the plan has no mark for is one item, which Ralph's own record finishes. */
function countItems(plan: Plan, tasks: TaskView[]): { done: number; total: number } {
  const items = itemsOf(plan);
  const recorded = tasks.filter(({ marks, status }) => !marks && status === 'done');
  return { done: items.filter(({ done }) => done).length + recorded.length, total: items.length };
}

function ownFiles(loop: Loop): string[] {
  const path = relative(treeOf(loop.folder), resolve(loop.folder, planFileOf(loop)));
  return [rawPath(path.replaceAll('\\', '/'))];
}

const holdsPromise = ({ settings }: Loop, plan: Plan): boolean =>
  settings.completion_promise !== null && plan.promises.includes(settings.completion_promise);
