// How the tasks of a plan stand, and which one is next.

import { Refusal } from '../base/errors.js';
import { firstFew, oneLine } from '../base/text.js';
import { delivers } from './claims.js';
import { type Changes, type Iteration, type Kept, type Loop, type TaskRecord, update } from './loop.js';
import { requestsOf, withoutQuestions } from './questions.js';

/** A task as the plan last showed it. */
export interface PlannedTask {
  /** Stays with the task when others are added or its title grows, which its id and title may not. */
  key: string;
  id: string;
  title: string;
  needs: string[];
  priority: number;
  /** Cancelled, deferred and optional tasks are not. */
  required: boolean;
  lastCheck: boolean;
  /** How many of its items are marked, and whether all are. Null where the plan has no mark for it. */
  marks: { count: number; all: boolean } | null;
  /** It has been marked since before the loop began, so no gate needs to judge it. */
  given: boolean;
  /** Its items that were marked before it was worked on. They stay marked when its work is set aside or undone. */
  givenItems: string[];
}

export type TaskView = PlannedTask & Omit<TaskRecord, 'status' | 'id'> & { status: TaskRecord['status'] | 'skipped' };

export const BLANK_TASK: TaskRecord = {
  status: 'open',
  note: '',
  iterations: 0,
  tokens: 0,
  cost: 0,
  idle: 0,
  marked: 0,
  began: 0,
};

export function viewOf({ tasks }: Loop, task: PlannedTask): TaskView {
  const required = tasks.chosen?.includes(task.key) ?? task.required;
  // Spreads take ten times as long, and this runs for every task many times in each iteration.
  const view = Object.assign({}, task, { required }, BLANK_TASK, tasks.records[task.key], { id: task.id }) as TaskView;
  if (tasks.skipped.includes(task.key)) return { ...view, status: 'skipped' };
  if (tasks.steered[task.key]) return { ...view, status: 'open' };
  if (task.given) return { ...view, status: 'done' };
  // Taking a mark away reopens a task, and so it must pass its gates again.
  return view.status === 'done' && task.marks?.all === false ? { ...view, status: 'open' } : view;
}

export function withTask(loop: Loop, key: string, changes: Partial<TaskRecord>): Loop {
  const { records } = loop.tasks;
  return update(loop, { tasks: { records: { ...records, [key]: { ...BLANK_TASK, ...records[key], ...changes } } } });
}

/** Each change of the task's that is in the files, oldest first. One that was sent back has several. */
export function keptOf(record: TaskRecord = BLANK_TASK): Kept[] {
  const { earlier = [], status, work, began, finished, shown, commit, parent } = record;
  return status === 'done' && work ? [...earlier, { work, began, finished, shown, commit, parent }] : earlier;
}

/** The changes of these tasks, oldest first. Tasks that were finished together share one. */
export function keptAmong(records: (TaskRecord | undefined)[]): Kept[] {
  const byName = new Map(records.flatMap((record) => keptOf(record)).map((kept) => [kept.work.name, kept]));
  return [...byName.values()].sort((a, b) => (a.finished ?? 0) - (b.finished ?? 0));
}

/** Whether it still stands between the loop and its final claim. */
export const isLeft = ({ status, required }: TaskView): boolean =>
  required && (status === 'open' || status === 'parked');

export const currentTask = (loop: Loop, tasks: TaskView[]): TaskView | undefined =>
  tasks.find((task) => task.key === loop.tasks.current && isLeft(task));

/** The tasks that the agent says are done, and that the gates have yet to pass. */
export function claimedTasks(loop: Loop, tasks: TaskView[]): TaskView[] {
  const isPromised = (task: TaskView) => task.key === loop.tasks.current && loop.work.signal.kind === 'promise';
  // A worker answers for its own task alone.
  const own = loop.worker ? tasks.filter(({ key }) => key === loop.tasks.current) : tasks;
  const unproven = own.filter(
    ({ key, status }) => (status === 'open' || status === 'parked') && !loop.tasks.steered[key],
  );
  return unproven.filter((task) => (task.marks ? task.marks.all : isPromised(task)));
}

/** Returns a function that gives the unfinished tasks that one must wait for. A skipped task is never finished. */
export function waitsFor(tasks: TaskView[]): (task: TaskView) => TaskView[] {
  const unfinished = new Map(
    tasks.filter(({ status, required }) => required && status !== 'done').map((task) => [task.id, task]),
  );
  const work = tasks.filter((task) => isLeft(task) && !task.lastCheck);
  return (task) => {
    const needed = task.needs.flatMap((id) => unfinished.get(id) ?? []);
    return task.lastCheck && needed.length === 0 ? work : needed;
  };
}

/**
 * The tasks that can be worked on, in the order in which to take them: the open ones by priority, and then the stuck
 * ones, of which the one that has waited longest is first. A blocked task waits for a resume.
 */
export function readyTasks(tasks: TaskView[]): TaskView[] {
  const waiting = waitsFor(tasks);
  const ready = tasks.filter((task) => isLeft(task) && waiting(task).length === 0);
  const open = ready.filter(({ status }) => status === 'open');
  const stuck = ready.filter(({ status, parked_as }) => status === 'parked' && parked_as === 'stuck');
  return [...open.sort((a, b) => a.priority - b.priority), ...stuck.sort((a, b) => a.began - b.began)];
}

export const nextTask = (tasks: TaskView[]): TaskView | undefined => readyTasks(tasks)[0];

/** Adds to what the current task has cost. */
export function chargeTask(loop: Loop, spent: Partial<Pick<TaskRecord, 'iterations' | 'tokens' | 'cost'>>): Loop {
  const { current, records } = loop.tasks;
  if (current === null) return loop;
  const { iterations, tokens, cost } = records[current] ?? BLANK_TASK;
  return withTask(loop, current, {
    iterations: iterations + (spent.iterations ?? 0),
    tokens: tokens + (spent.tokens ?? 0),
    cost: Math.round((cost + (spent.cost ?? 0)) * 1e6) / 1e6,
  });
}

/** A resume by the person gives whatever was blocked another try. A request, or a question on an issue, needs its answer. */
export function unblockTasks(loop: Loop): Loop {
  if (asksOnIssues(loop)) return loop;
  const blocked = Object.entries(loop.tasks.records).filter(
    ([key, { status, parked_as }]) =>
      status === 'parked' && parked_as === 'blocked' && !requestsOf(loop).some(({ task }) => task === key),
  );
  const unasked = withoutQuestions(loop, ({ kind }) => kind === 'blocked');
  const reset = update(unasked, { tasks: { blocked_in_a_row: 0 } });
  return blocked.reduce((next, [key]) => withTask(next, key, { status: 'open' }), reset);
}

/** The changes that store how the tasks stand in this loop. They leave out skips and guidance, which the person may add at any time. */
export function taskChanges({ tasks: { skipped: _, steered: _steered, ...tasks } }: Loop): Changes {
  return { tasks };
}

/** Whether an iteration belongs to the work in hand. In a parallel loop, those on other tasks had other files. */
export const isOwnIteration = ({ worker, tasks }: Loop, { task }: Iteration): boolean =>
  !worker || (task ?? null) === tasks.current;

/** A task by its id, in any case, or by its whole title. */
export function taskIn(tasks: TaskView[], name: string): TaskView {
  const isNamed = (text: string) => text.toLowerCase() === name.trim().toLowerCase();
  const task =
    tasks.find(({ id }) => id === name) ??
    tasks.find(({ id }) => isNamed(id)) ??
    tasks.find(({ title }) => isNamed(title));
  if (task) return task;
  const known = firstFew(
    tasks.map(({ id, title }) => `${id} (${oneLine(title, 30)})`),
    12,
  ).join(', ');
  throw new Refusal(`${name ? `There is no task ${JSON.stringify(name)}` : 'Name the task'}. This plan has ${known}.`);
}

/** A title may begin with the task's id. This is the rest, for where the id is shown beside it. */
export function bareTitle({ id, title }: Pick<TaskView, 'id' | 'title'>): string {
  const prefix =
    [`${id}: `, `Task ${id}: `, `${id}. `, ...(/\D/.test(id) ? [`${id} `] : [])].find((each) =>
      title.startsWith(each),
    ) ?? '';
  return title.slice(prefix.length);
}

export const taskIdOf = ({ tasks }: Loop, key = ''): string | undefined => tasks.records[key]?.id;

export function withAnswerToTask(loop: Loop, key: string, text: string): Loop {
  const { steered, skipped } = loop.tasks;
  const tasks = {
    steered: { ...steered, [key]: [...(steered[key] ?? []), text] },
    skipped: skipped.filter((each) => each !== key),
  };
  return withoutQuestions(update(loop, { tasks }), ({ task }) => task === key);
}

/** Those of these tasks that stand for an issue. An id that the agent has put into the plan stands for none. */
export const issuesAmong = ({ issues }: Loop, tasks: TaskView[]): TaskView[] =>
  tasks.filter(({ id }) => issues?.numbers.includes(id));

export const isEscalated = ({ tasks }: Loop): boolean => tasks.records[tasks.current ?? '']?.escalated === true;

export const asksOnIssues = (loop: Loop): boolean => loop.issues !== null && delivers(loop.settings);
