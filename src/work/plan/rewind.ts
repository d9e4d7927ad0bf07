// Makes the plan, the branch and the good files agree with the tasks that a rewind leaves done.

import { resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { decode } from '../../base/files.js';
import { inert, oneLine } from '../../base/text.js';
import { contains, treeOfCommit } from '../../git/branch.js';
import { readBlobs } from '../../git/diff.js';
import { applyChange, type TreeChange } from '../../git/merge-trees.js';
import { headOf } from '../../git/refs.js';
import { readable } from '../../git/run.js';
import { type Shadow, shadowOf, writingToRepository } from '../../git/shadow.js';
import { entriesOf, pathsIn, storeBlob, treeWith } from '../../git/trees.js';
import { commitsWork } from '../../loop/claims.js';
import type { Loop } from '../../loop/loop.js';
import { type Plan, pairUp } from '../../loop/plan.js';
import type { TaskChanges } from '../../loop/restore-point.js';
import { claimedTasks, keptAmong, keptOf, type PlannedTask, type TaskView } from '../../loop/tasks.js';
import { type Marking, markTask, markTaskInFile } from '../../plans/mark.js';
import { parsePlan } from '../../plans/read.js';
import { commitTree, type Reverted } from '../../steps/rewind.js';
import type { Rewinding } from '../work.js';
import { acceptItems } from './items.js';
import { refreshOutline, tasksOf } from './outline.js';
import { planFileOf, planOf, planPathsOf, tryPlanOf } from './read.js';

export async function afterRewind(loop: Loop, { tasks, checkpoint }: Rewinding): Promise<Reverted> {
  await markPlan(loop, tasks, checkpoint);
  return commitRewind(loop, tasks);
}

/** `restored` is the checkpoint that the files have gone back to. If that holds the plan, its marks are right already. */
async function markPlan(loop: Loop, { undone, redone }: TaskChanges, restored?: string): Promise<void> {
  if (tryPlanOf(loop) instanceof Refusal) return;
  const held = restored ? await pathsIn(shadowOf(loop), restored) : [];
  if (!planPathsOf(loop).some((path) => held.includes(path))) {
    markTasks(loop, undone, false);
    markTasks(loop, redone.filter(isDone), true);
  }
  // Items that the rewind has taken out of the plan were not deleted by the agent.
  acceptItems(loop, planOf(loop));
  refreshOutline(loop, planOf(loop));
}

/** The marks of neighbouring tasks conflict as lines, so they are changed by reading the plan that the tree holds. */
export async function withPlanMarked(loop: Loop, shadow: Shadow, tree: string, changes: TaskChanges): Promise<string> {
  const [path = ''] = planPathsOf(loop);
  const entry = (await entriesOf(shadow, tree)).get(path);
  const bytes = entry && (await readBlobs(shadow, [entry.blob])).get(entry.blob);
  // A plan in another encoding stays as it is.
  if (!entry || !bytes || !Buffer.from(decode(bytes)).equals(bytes)) return tree;
  const file = resolve(loop.folder, planFileOf(loop));
  const mark = (source: string, tasks: TaskView[], done: boolean) =>
    markingsIn(parsePlan(source, file), tasks, done).reduce(
      (text, [id, marking]) => markTask(text, file, id, marking),
      source,
    );
  const marked = mark(mark(decode(bytes), changes.undone, false), changes.redone.filter(isDone), true);
  return treeWith(shadow, tree, [{ ...entry, blob: await storeBlob(shadow, marked) }]);
}

/** Run again after a kill, it finds nothing left to commit. */
async function commitRewind(loop: Loop, changes: TaskChanges): Promise<Reverted> {
  const head = commitsWork(loop) ? await headOf(loop.folder) : null;
  if (!head) return { leftOut: [] };
  const shadow = writingToRepository(shadowOf(loop));
  const undone = await committedAmong(loop, changes.undone, head);
  const redone = await committedAmong(loop, changes.redone, head);
  const steps = [
    ...spansOf(undone)
      .reverse()
      .map(({ from, to }) => ({ from: to, to: from })),
    ...spansOf(redone),
  ];

  let tree = await treeOfCommit(loop.folder, head);
  const conflicts = new Set<string>();
  for (const step of steps) {
    const merged = await applyChange(shadow, step, tree);
    tree = merged.tree;
    for (const path of merged.conflicts) conflicts.add(path);
  }
  for (const path of planPathsOf(loop)) {
    if (conflicts.delete(path)) tree = await withPlanMarked(loop, shadow, tree, { undone, redone });
  }
  const commit = await commitTree(loop, head, tree, revertMessage(loop, { undone, redone }));
  return { commit, leftOut: [...conflicts].map(readable) };
}

type Changed = TaskChanges['undone'][number];

/** One that comes back as sent back has its earlier work, but no mark. */
const isDone = ({ status }: Changed): boolean => status === 'done';

/** Those whose commits are on the current branch. */
async function committedAmong(loop: Loop, tasks: Changed[], head: string): Promise<Changed[]> {
  const committed: Changed[] = [];
  for (const task of tasks) {
    const commit = keptOf(task).findLast((kept) => kept.commit)?.commit;
    if (commit && (await contains(loop.folder, head, commit))) committed.push({ ...task, commit });
  }
  return committed;
}

/** Oldest first. */
const spansOf = (tasks: Changed[]): TreeChange[] =>
  keptAmong(tasks).flatMap(({ commit, parent = `${commit}^` }) => (commit ? { from: parent, to: commit } : []));

function revertMessage({ id }: Loop, { undone, redone }: TaskChanges): string {
  const [verb, named] = undone.length > 0 ? ['Revert', undone] : ['Reapply', redone];
  const subject = `${verb} "${oneLine(inert(named.map(({ title }) => title).join('; ')), 60)}"`;
  const lines = [
    ...undone.map(({ id, commit }) => `This reverts task ${id}, commit ${commit}.`),
    ...redone.map(({ id, commit }) => `This reapplies task ${id}, commit ${commit}.`),
  ];
  return `${subject}\n\n${lines.join('\n')}\nRalph loop ${id}, rewound.\n`;
}

// Marks tasks in a version of the plan that the outline has not followed, where their numbers may differ.

export function markTasks(loop: Loop, tasks: PlannedTask[], done: boolean): void {
  for (const [id, marking] of markingsIn(planOf(loop), tasks, done))
    markTaskInFile(loop.folder, planFileOf(loop), id, marking);
}

/** Finds each task by its own id, or else by its title. One that the plan lacks is left out. */
function markingsIn(plan: Plan, tasks: PlannedTask[], done: boolean): [id: string, Marking][] {
  const byTitle = pairUp(
    plan.tasks.map(({ title }) => title),
    tasks.map(({ title }) => title),
  );
  return tasks.flatMap(({ id, title, givenItems }, index): [string, Marking][] => {
    const atSamePlace = plan.tasks.find((task) => task.id === id && (task.hasOwnId || task.title.startsWith(title)));
    const found = atSamePlace ?? plan.tasks[byTitle[index] ?? -1];
    return found ? [[found.id, done ? true : { keep: givenItems }]] : [];
  });
}

/** The plan is not put back with the other files, so the marks of work that was set aside are taken out of it. */
export function reopenSetAside(loop: Loop): void {
  if (tryPlanOf(loop) instanceof Refusal) return;
  const tasks = tasksOf(loop);
  const isHalfMarked = (task: TaskView) =>
    task.began > 0 && task.status !== 'done' && (task.marks?.count ?? 0) > (task.marked_before ?? 0);
  for (const { id, givenItems } of new Set([...claimedTasks(loop, tasks), ...tasks.filter(isHalfMarked)])) {
    markTaskInFile(loop.folder, planFileOf(loop), id, { keep: givenItems });
  }
}
