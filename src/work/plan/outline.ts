// The plan's tasks as Ralph last read them. It keeps each task's identity while the file changes, and lets a loop show
// its tasks when the file is broken or gone.

import { Refusal } from '../../base/errors.js';
import { isSame } from '../../loop/access.js';
import type { Loop } from '../../loop/loop.js';
import { decidingItems, isDone, type Plan, pairUp, type Task } from '../../loop/plan.js';
import { parallelNeeds } from '../../loop/task-order.js';
import { isLeft, type PlannedTask, type TaskView, viewOf } from '../../loop/tasks.js';
import { gateFile } from '../../store/gate-state.js';
import { seenItems } from './items.js';
import { tryPlanOf } from './read.js';

const stored = gateFile<{ tasks: PlannedTask[]; keys: number }>(
  'tasks',
  (z) => {
    const task = z.object({
      key: z.string(),
      id: z.string(),
      title: z.string(),
      needs: z.array(z.string()),
      priority: z.number(),
      required: z.boolean(),
      lastCheck: z.boolean(),
      marks: z.object({ count: z.number(), all: z.boolean() }).nullable(),
      given: z.boolean(),
      givenItems: z.array(z.string()).default([]),
    });
    // `keys` counts those that have been handed out, so that none is used twice.
    return z.object({ tasks: z.array(task), keys: z.number() });
  },
  { perWorker: true },
);

/** In the plan's order. Empty for a loop that has no plan. */
export function tasksOf(loop: Loop): TaskView[] {
  if (!loop.settings.plan) return [];
  const { tasks } = stored.find(loop) ?? firstOutline(loop);
  return tasks.map((task) => viewOf(loop, task));
}

/** Takes the tasks that are marked now as done. */
export function startOutline(loop: Loop, plan: Plan, isAnotherPlan: boolean): TaskView[] {
  const earlier = stored.find(loop) ?? { tasks: [], keys: 0 };
  const { tasks, keys } = follow(isAnotherPlan ? { ...earlier, tasks: [] } : earlier, plan);
  const outline = withImpliedNeeds(loop, plan, tasks).map((task, index) => {
    const read = plan.tasks[index] as Task;
    const isIdle = task.key !== loop.tasks.current && !isDone(read);
    return {
      ...task,
      given: isDone(read) && !(task.key in loop.tasks.records),
      givenItems: isIdle ? read.items.filter(({ done }) => done).map(({ text }) => text) : task.givenItems,
    };
  });
  stored.write(loop, { tasks: outline, keys });
  return outline.map((task) => viewOf(loop, task));
}

/** Brings the outline up to date. The tasks that it returns line up with the plan's. */
export function refreshOutline(loop: Loop, plan: Plan): TaskView[] {
  const found = stored.find(loop);
  const { tasks, keys } = follow(found ?? firstOutline(loop), plan);
  const outline = { tasks: withImpliedNeeds(loop, plan, tasks), keys };
  if (!isSame(outline, found)) stored.write(loop, outline);
  return outline.tasks.map((task) => viewOf(loop, task));
}

/** For a worker that gets a copy of the plan, so that it knows each task by the same key. */
export const copyOutline = (from: Loop, to: Loop): void => stored.write(to, stored.read(from));

type Outline = NonNullable<ReturnType<typeof stored.find>>;

function follow(earlier: Outline, plan: Plan): Outline {
  const matches = counterparts(earlier.tasks, plan.tasks);
  let { keys } = earlier;
  const tasks = plan.tasks.map((task, index): PlannedTask => {
    const { id, needs, priority, required, lastCheck } = task;
    const before = matches[index];
    // The agent adds evidence to a title as it marks the task, which is no part of what the task is called.
    const title = before && task.title.startsWith(before.title) ? before.title : task.title;
    const marks = marksOf(task);
    const given = before?.given === true && isDone(task);
    const key = before?.key ?? `t${++keys}`;
    const givenItems = before?.givenItems ?? [];
    return { key, id, title, needs, priority, required, lastCheck, marks, given, givenItems };
  });
  return { tasks, keys };
}

/** One at a time, tasks follow the plan's phases, groups and [P] marks by their order. Side by side, they must wait. */
function withImpliedNeeds(loop: Loop, plan: Plan, tasks: PlannedTask[]): PlannedTask[] {
  if (loop.settings.parallel === 1 && !loop.parallel) return tasks;
  const left = plan.tasks.map((task, index) => ({
    ...task,
    required: isLeft(viewOf(loop, tasks[index] as PlannedTask)),
  }));
  const implied = parallelNeeds({ ...plan, tasks: left });
  return tasks.map((task) => ({ ...task, needs: [...new Set([...task.needs, ...(implied.get(task.id) ?? [])])] }));
}

function marksOf(task: Task): PlannedTask['marks'] {
  if (!task.howToMark && !isDone(task)) return null;
  return { count: decidingItems(task).filter(({ done }) => done).length, all: isDone(task) };
}

/** Finds each task again by its own id, or else by its title, or else by its number. */
function counterparts(earlier: PlannedTask[], later: Task[]): (PlannedTask | undefined)[] {
  const byId = new Map(earlier.map((task) => [task.id, task]));
  const byTitle = pairUp(
    earlier.map(({ title }) => title),
    later.map(({ title }) => title),
  );
  const free = new Set(earlier);
  const take = (task: PlannedTask | undefined) => (task && free.delete(task) ? task : undefined);
  return later
    .map((task) => (task.hasOwnId ? take(byId.get(task.id)) : undefined))
    .map((match, index) => match ?? take(earlier[byTitle[index] ?? -1]))
    .map((match, index) => match ?? take(byId.get(later[index]?.id ?? '')));
}

/** For a loop that has none stored: the marked tasks whose gates are on record as passed are done. */
function firstOutline(loop: Loop): Outline {
  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return { tasks: [], keys: 0 };
  const { tasks, keys } = follow({ tasks: [], keys: 0 }, plan);
  const passed = pairUp(
    seenItems.find(loop)?.checked ?? [],
    tasks.map(({ title }) => title),
  );
  const hasPassed = (index: number) => loop.status === 'completed' || passed[index] !== undefined;
  return {
    tasks: tasks.map((task, index) => ({ ...task, given: task.marks?.all === true && hasPassed(index) })),
    keys,
  };
}
