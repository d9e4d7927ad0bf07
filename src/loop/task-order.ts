// The order in which a plan's tasks are taken, one at a time or side by side.
import { byUrgency, isOpenTask, type Plan, type Task } from './plan.js';

/** Every task, done or not, most urgent first, except that an open one comes after the open ones that it needs. */
export const taskOrder = ({ tasks }: Plan): Task[] => afterTheirNeeds(tasks.toSorted(byUrgency), isOpenTask);

/**
 * What each task waits for in a parallel run, by id: its own needs, and the stage before its own. A stage is a phase,
 * a group, a run of `[P]` tasks, or the last checks. Only open tasks are waited for, and there is never a cycle.
 */
export function parallelNeeds(plan: Plan): Map<string, readonly string[]> {
  const open = taskOrder(plan).filter(isOpenTask);
  const openIds = new Set(open.map(({ id }) => id));
  const saysWhichMayOverlap = plan.tasks.some((task) => (task.group ?? task.parallelRun) !== undefined);
  const waits = new Map<string, readonly string[]>(plan.tasks.map(({ id }) => [id, []]));
  let before: string[] = [];

  for (const stage of stagesOf(afterTheirNeeds(inStageOrder(open), isOpenTask), saysWhichMayOverlap)) {
    for (const { id, needs } of stage) {
      const own = needs.filter((need) => openIds.has(need));
      waits.set(id, own.length > 0 ? [...new Set([...own, ...before])] : before);
    }
    before = stage.map(({ id }) => id);
  }
  return waits;
}

/** Keeps the given order as far as the needs among the tasks that count allow. Tasks in or behind a cycle are left out. */
export function afterTheirNeeds(tasks: Task[], counts: (task: Task) => boolean): Task[] {
  const nodes = tasks.map((task, rank) => ({ task, rank, unmet: 0 }));
  const dependants = new Map<string, typeof nodes>(tasks.filter(counts).map(({ id }) => [id, []]));
  for (const node of nodes.filter(({ task }) => counts(task))) {
    const unmet = node.task.needs.filter((need) => dependants.has(need));
    for (const need of unmet) dependants.get(need)?.push(node);
    node.unmet = unmet.length;
  }

  const ordered: Task[] = [];
  const ready = nodes.filter(({ unmet }) => unmet === 0).reverse();
  for (let next = ready.pop(); next; next = ready.pop()) {
    ordered.push(next.task);
    for (const node of dependants.get(next.task.id)?.toReversed() ?? []) {
      if (--node.unmet === 0) ready.splice(ready.findLastIndex(({ rank }) => rank > node.rank) + 1, 0, node);
    }
  }
  return ordered;
}

/** A task outside every phase or group stays behind the task before it. */
function inStageOrder(tasks: Task[]): Task[] {
  let [phase, group] = [0, 0];
  const places = tasks.map((task) => {
    phase = task.phase ?? phase;
    group = task.group ?? Math.floor(group) + 0.5;
    return { task, phase, group };
  });
  return places
    .sort((a, b) => Number(a.task.lastCheck) - Number(b.task.lastCheck) || a.phase - b.phase || a.group - b.group)
    .map(({ task }) => task);
}

function stagesOf(tasks: Task[], saysWhichMayOverlap: boolean): Task[][] {
  const stages: Task[][] = [];
  let currentKey: string | undefined;
  for (const task of tasks) {
    const runsAlone = saysWhichMayOverlap && (task.group ?? task.parallelRun) === undefined;
    const key = runsAlone ? undefined : [task.lastCheck, task.phase, task.group, task.parallelRun].join();
    if (runsAlone || key !== currentKey) stages.push([]);
    stages.at(-1)?.push(task);
    currentKey = key;
  }
  return stages;
}
