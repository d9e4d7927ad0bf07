// The plan's tasks as a parallel loop takes them.
import { Refusal } from '../../base/errors.js';
import type { Loop } from '../../loop/loop.js';
import { isLeft, readyTasks, type TaskView } from '../../loop/tasks.js';
import { refreshOutline, tasksOf } from '../../work/plan/outline.js';
import { tryPlanOf } from '../../work/plan/read.js';

export interface Backlog {
  tasks: TaskView[];
  /** Those that need not wait, in the order in which to take them. Some may be under way. */
  ready: TaskView[];
}

export function readyTasksOf(loop: Loop): Backlog {
  const plan = tryPlanOf(loop);
  // The person may be halfway through an edit. No task begins until the plan can be read again.
  if (plan instanceof Refusal) return { tasks: tasksOf(loop), ready: [] };

  const tasks = refreshOutline(loop, plan);
  return { tasks, ready: longestChainFirst(readyTasks(tasks), tasks.filter(isLeft)) };
}

/** Stuck tasks stay last, and among equals the plan's own order holds. */
function longestChainFirst(ready: TaskView[], left: TaskView[]): TaskView[] {
  const lengths = chainLengths(left);
  const rank = ({ id, status }: TaskView) => (status === 'open' ? (lengths.get(id) ?? 1) : 0);
  return ready.toSorted((a, b) => rank(b) - rank(a));
}

/** For each task, how many must run one after another from it on. It works back from those that nothing needs. */
function chainLengths(tasks: TaskView[]): Map<string, number> {
  const nodes = new Map(tasks.map(({ id, needs }) => [id, { needs, dependants: 0, length: 1 }]));
  const neededBy = (needs: string[]) => needs.flatMap((id) => nodes.get(id) ?? []);
  for (const needed of tasks.flatMap(({ needs }) => neededBy(needs))) needed.dependants++;

  const known = [...nodes.values()].filter(({ dependants }) => dependants === 0);
  for (const { needs, length } of known) {
    for (const needed of neededBy(needs)) {
      needed.length = Math.max(needed.length, length + 1);
      if (--needed.dependants === 0) known.push(needed);
    }
  }
  return new Map([...nodes].map(([id, { length }]) => [id, length]));
}
