// Reads from the plan what the agent claims.

import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { columns } from '../../base/columns.js';
import { Refusal } from '../../base/errors.js';
import { writeAtomically } from '../../base/files.js';
import { bullets, clip, firstFew, inert, oneLine, plural, quoted } from '../../base/text.js';
import { readBlobs } from '../../git/diff.js';
import { readable } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { localChanges } from '../../guard/changes.js';
import { closingNothing } from '../../loop/commit-message.js';
import type { Claim, GateContext, WholeClaim } from '../../loop/gate.js';
import type { Loop, Snapshot } from '../../loop/loop.js';
import { decidingItems, itemsOf, type Plan, unpaired } from '../../loop/plan.js';
import { withUntickedOpen } from '../../loop/restore-point.js';
import { bareTitle, claimedTasks, isLeft, issuesAmong, type TaskView, taskChanges } from '../../loop/tasks.js';
import { withFeedback, withNotices } from '../../loop/transitions.js';
import { whileDriving } from '../../store/driven.js';
import { nothing, untrue } from '../decide.js';
import { noteDeletions } from './items.js';
import { refreshOutline, tasksOf } from './outline.js';
import { planFileOf, planPathsOf, tryPlanOf, tryReadPlan } from './read.js';

/** With more than this, a reviewer answers for each task as a whole. */
const MOST_CRITERIA = 60;

export async function claim(context: GateContext): Promise<Claim> {
  const moved = isPlanGone(context.loop) && (await filedAwayAs(context, await context.snapshot()));
  if (moved) context.remember({ settings: { plan: moved } });

  const { loop } = context;
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return untrue('the plan cannot be read');
  const deleted = noteDeletions(loop, plan);
  if (deleted.length > 0) {
    const feedback = `Open items are gone from ${planFileOf(loop)}. Deleting or rewording one does not finish it, nor does calling it optional. Put them back as they were:`;
    return untrue(
      `${plural(deleted.length, 'open item')} deleted from the plan`,
      `${feedback}\n${bullets(deleted, 20)}`,
    );
  }

  const tasks = refreshOutline(loop, plan);
  storeReopened(context, tasks);
  const claimed = claimedTasks(loop, tasks);
  const left = tasks.filter((task) => isLeft(task) && !claimed.includes(task));
  if (claimed.length > 0) {
    const titles = claimed.map((task) => plan.tasks[tasks.indexOf(task)]?.title ?? task.title);
    return {
      kind: 'task',
      detail: `ticked: ${firstFew(titles, 3).join('; ')}`,
      tasks: claimed,
      isLast: left.length === 0,
    };
  }

  const { done, total } = countItems(plan, tasks);
  const open = plural(total - done, 'item');
  const whole = { kind: 'whole', ...forPullRequest(loop, tasks), ...forReviewer(plan, tasks) } as const;
  if (left.length === 0) return { ...whole, detail: describeWhole(loop, tasks, total), reason: 'checklist' };
  if (endsEarly(loop, plan)) {
    const openTasks = left.map(({ title }) => title);
    return { ...whole, detail: `the plan holds the promise, with ${open} open`, reason: 'promise', openTasks };
  }
  if (loop.work.signal.kind !== 'promise') return nothing();
  return untrue(`a promise with ${open} open`, 'Your promise was refused, because the plan still has open items.');
}

export function isClaimDue(loop: Loop): boolean {
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal || loop.messages.guidance.length > 0) return false;
  return loop.tasks.current === null && (endsEarly(loop, plan) || !tasksOf(loop).some(isLeft));
}

/** A task that the plan has no mark for is one item, which Ralph's own record finishes. */
export function countItems(plan: Plan, tasks: TaskView[]): { done: number; total: number } {
  const items = itemsOf(plan);
  const recorded = tasks.filter(({ marks, status }) => !marks && status === 'done');
  return { done: items.filter(({ done }) => done).length + recorded.length, total: items.length };
}

export const holdsPromise = ({ settings }: Loop, plan: Plan): boolean =>
  settings.completion_promise !== null && plan.promises.includes(settings.completion_promise);

/** One worker cannot speak for the tasks of the others. */
const endsEarly = (loop: Loop, plan: Plan): boolean => !loop.worker && holdsPromise(loop, plan);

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

function forPullRequest(loop: Loop, tasks: TaskView[]): Pick<WholeClaim, 'title' | 'sections'> {
  const rows = tasks.map(({ id, title, status, required, commit }) => [
    oneLine(id, 24),
    status === 'open' && !required ? 'skipped' : status,
    commit?.slice(0, 7) ?? '-',
    oneLine(title, 72),
  ]);
  // Several loops may each take a part of one plan, and their prompts are all the same.
  const chosen = tasks.filter(({ key }) => loop.tasks.chosen?.includes(key));
  const closed = issuesAmong(loop, tasks).filter(({ status }) => status === 'done');
  const closing = closed.length > 0 ? [closed.map(({ id }) => `Closes #${id}`).join('\n')] : [];
  return {
    title: loop.issues ? closingNothing(closed.map(bareTitle).join('; ')) : chosen.map(({ title }) => title).join('; '),
    sections: [`## Tasks\n${quoted(clip(inert(columns(rows).join('\n')), 20_000))}`, ...closing],
  };
}

function forReviewer(plan: Plan, views: TaskView[]): Pick<WholeClaim, 'criteria' | 'shown'> {
  const done = plan.tasks.flatMap((task, index) => {
    const view = views[index];
    if (view?.status !== 'done' || view.given) return [];
    const points = task.criteria.length > 0 ? task.criteria : decidingItems(task).map(({ text }) => text);
    return { name: `Task ${view.id}`, points: points.map((point) => oneLine(point, 400)), by: view.shown?.by ?? [] };
  });
  const each = done.flatMap(({ name, points }) => points.map((point) => `${name}: ${point}`));
  return {
    criteria: each.length <= MOST_CRITERIA ? each : done.map(({ name, points }) => `${name}: ${points.join('; ')}`),
    shown: done.map(({ name, by }) => `${name}: ${firstFew(by, 5).join('; ') || 'none'}`),
  };
}

// A plan that is no longer where it was: the last task has filed it away, or the agent has deleted it.

export const isPlanGone = (loop: Loop): boolean => !existsSync(resolve(loop.folder, planFileOf(loop)));

/** The new place of a plan that was moved with no other task left to do. */
async function filedAwayAs({ loop, start }: GateContext, now: Snapshot | null): Promise<string | undefined> {
  const left = tasksOf(loop).filter(isLeft);
  if (!start || !now || loop.worker || left.some(({ key }) => key !== loop.tasks.current)) return undefined;
  const added = (await localChanges(loop, start.tree, now.tree, false)).filter(({ status }) => status === 'A');
  const titles = tasksOf(loop).map(({ title }) => title);
  const isThePlan = (file: string) => {
    const plan = extname(file) === extname(planFileOf(loop)) && tryReadPlan(loop.folder, file);
    return (
      plan &&
      !(plan instanceof Refusal) &&
      unpaired(
        titles,
        plan.tasks.map(({ title }) => title),
      ).gone.length === 0
    );
  };
  return added.map(({ local }) => local).find(isThePlan);
}

/** Git cannot bring back a plan that was never committed, but a checkpoint can. */
export async function withPlanBack(loop: Loop): Promise<Loop> {
  const [path = ''] = planPathsOf(loop);
  const trees = [loop.work.good, loop.work.base].flatMap((files) => files?.tree ?? []);
  const names = trees.map((tree) => `${tree}:${readable(path)}`);
  const blobs = names.length > 0 && !path.startsWith('..') ? await readBlobs(shadowOf(loop), names) : undefined;
  const bytes = names.map((name) => blobs?.get(name)).find(Boolean);
  if (!bytes) return loop;

  writeAtomically(resolve(loop.folder, planFileOf(loop)), bytes);
  const news = `${planFileOf(loop)} was gone, and Ralph has put it back as it was before this task.`;
  return whileDriving(loop, (now) => withNotices(withFeedback(now, [`${news} Leave it in its place.`]), [news]));
}
