// A plan. Each task is claimed by its marks, and the whole once no task is left.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { firstFew, oneLine, plural } from '../../base/text.js';
import type { GateContext, Preparation, Setup } from '../../loop/gate.js';
import { isCutShort, type Loop, type Move, update } from '../../loop/loop.js';
import { isDone, isOpenTask, type Plan } from '../../loop/plan.js';
import {
  asksOnIssues,
  currentTask,
  isLeft,
  nextTask,
  readyTasks,
  type TaskView,
  taskIn,
  waitsFor,
} from '../../loop/tasks.js';
import type { Work } from '../work.js';
import { agenda } from './agenda.js';
import { abandonedTask, beginTask, takeGuidance } from './begin.js';
import { claim, countItems, holdsPromise, isClaimDue, isPlanGone, withPlanBack } from './claim.js';
import { decide, type PlanState } from './decide.js';
import { acceptItems, noteDeletions, seenItems, startItems } from './items.js';
import { refreshOutline, startOutline, tasksOf } from './outline.js';
import { planFileOf, planPathsOf, tryPlanOf } from './read.js';
import { afterRewind, reopenSetAside } from './rewind.js';

export const work: Work<PlanState> = {
  options: ['plan', 'task'],
  prepare,
  claim,
  stateOf,
  decide,
  agenda,
  survey,
  ownFiles: planPathsOf,
  isClaimDue,
  begin: async (loop) => takeGuidance(await beginTask(isPlanGone(loop) ? await withPlanBack(loop) : loop)),
  recordChanges,
  abandoned: abandonedTask,
  afterMove,
  isJudgedAtResume: async (loop) => hasNewMarks(loop) || onlyWaitsForReplies(loop),
  afterRewind,
};

async function prepare(loop: Loop, { before }: Setup): Promise<Preparation> {
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) throw new Refusal(`${plan.message} ${adviceOn(loop)}`);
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
  const unaccounted = loop.iteration === 0 && plan.unaccounted?.();
  if (unaccounted) throw new Refusal(`${name} cannot be read whole. ${unaccounted}\n${adviceOn(loop)}`);
  if (plan.tasks.length === 0)
    throw new Refusal(`${name} has no tasks. Write each as a box: - [ ] what to do\n${adviceOn(loop)}`);
  if (plan.tag && loop.settings.parallel > 1) {
    throw new Refusal(
      `Workers cannot follow Task Master's tag ${plan.tag}. Leave out --parallel, or move its tasks to master.`,
    );
  }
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

function adviceOn(loop: Loop): string {
  const file = planFileOf(loop);
  if (!isPlanGone(loop)) return `Or have it rewritten as a plain plan: ralph plan --prompt-file ${file}`;
  return file.includes('.beads') ? `Beads writes it only when asked: bd export -o ${file}` : '';
}

function stateOf({ loop }: GateContext): PlanState {
  const plan = tryPlanOf(loop);
  const isDamaged = plan instanceof Refusal || seenItems.read(loop).deleted.length > 0;
  return { loop, tasks: isDamaged ? undefined : refreshOutline(loop, plan) };
}

function recordChanges(loop: Loop): void {
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return;
  noteDeletions(loop, plan);
  refreshOutline(loop, plan);
}

function afterMove(loop: Loop, { kind }: Move): void {
  if (kind === 'set-aside') reopenSetAside(loop);
  recordChanges(loop);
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

const onlyWaitsForReplies = (loop: Loop): boolean => asksOnIssues(loop) && !loop.parallel && !nextTask(tasksOf(loop));

/** The person may have done a task themselves. */
function hasNewMarks(loop: Loop): boolean {
  if (loop.phase !== 'between' || loop.messages.guidance.length > 0) return false;
  return readyTasks(tasksOf(loop)).some(({ marks, marked, began }) => began > 0 && marks?.all && marks.count > marked);
}

/** The keys of the tasks that are named, or nothing for the whole plan. The outline must be up to date. */
function chooseTasks(loop: Loop): string[] | undefined {
  const names = loop.settings.task;
  if (names.length === 0) return undefined;
  const tasks = tasksOf(update(loop, { tasks: { chosen: undefined } }));
  const chosen = names.map((name) => taskIn(tasks, name));
  if (loop.iteration === 0 && chosen.every(({ status }) => status === 'done')) {
    throw new Refusal(`What --task names is done already: ${idsOf(chosen).join(', ')}. Name an open task.`);
  }
  ensureNeedsAreMet(chosen, tasks);
  const current = currentTask(loop, tasks);
  if (current?.status === 'open' && !chosen.includes(current)) {
    throw new Refusal(
      `Task ${current.id} is under way, and its changes are in the files. Add --task ${current.id}, or give it up: ralph skip ${loop.id} ${current.id}`,
    );
  }
  return chosen.map(({ key }) => key);
}

function ensureNeedsAreMet(chosen: TaskView[], tasks: TaskView[]): void {
  const waiting = waitsFor(tasks);
  for (const task of chosen.filter(({ status }) => status !== 'done')) {
    const missing = idsOf(waiting(task).filter((need) => !chosen.includes(need)));
    if (missing.length === 0) continue;
    const flags = missing.map((id) => `--task ${id}`).join(' ');
    throw new Refusal(`Task ${task.id} needs task ${missing.join(', ')} to be done first. Add ${flags}`);
  }
}

const idsOf = (tasks: TaskView[]): string[] => tasks.map(({ id }) => id);
