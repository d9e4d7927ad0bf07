import { inert, oneLine } from '../../base/text.js';
import { planFilesOf } from '../../gates/claim.js';
import { commitsSteps } from '../../gates/list.js';
import { contains, treeOfCommit } from '../../git/branch.js';
import { applyChange } from '../../git/merge-trees.js';
import { moveBranch } from '../../git/move-forward.js';
import { newCommit } from '../../git/new-commit.js';
import { checkedOut, headOf } from '../../git/refs.js';
import { readable } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import type { Loop } from '../../loop/loop.js';
import type { TaskView } from '../../loop/tasks.js';
import { type TaskChanges, withPlanMarked } from './tasks.js';

export interface Reverted {
  commit?: string;
  /** Files in which later commits have changed the same lines. The rewind's change to them stays uncommitted. */
  leftOut: string[];
}

/** For a loop with a score, whose branch gets the files of an earlier commit again. It too can be run twice. */
export async function commitGainsAsOf(loop: Loop, earlier?: string | null): Promise<Reverted> {
  const isOnBranch = checkedOut(loop.folder) === loop.work.good?.branch;
  const head = commitsSteps(loop.settings, loop) && isOnBranch ? await headOf(loop.folder) : null;
  if (!head || !earlier || !(await contains(loop.folder, head, earlier))) return { leftOut: [] };
  const tree = await treeOfCommit(loop.folder, earlier);
  if (tree === (await treeOfCommit(loop.folder, head))) return { leftOut: [] };
  const message = `Go back to the files of ${earlier.slice(0, 7)}\n\nRalph loop ${loop.id}, rewound.\n`;
  const commit = await newCommit(loop.folder, tree, [head], message);
  await moveBranch(loop, { from: head, to: commit });
  return { commit, leftOut: [] };
}

/** Run again after a kill, it finds nothing left to commit. */
export async function commitRewind(loop: Loop, changes: TaskChanges): Promise<Reverted> {
  const head = loop.settings.plan && commitsSteps(loop.settings, loop) ? await headOf(loop.folder) : null;
  if (!head) return { leftOut: [] };
  const shadow = shadowOf(loop);
  const undone = await committedAmong(loop, changes.undone, head);
  const redone = await committedAmong(loop, changes.redone, head);
  const steps = [
    ...spansOf(undone)
      .reverse()
      .map(({ from, to }) => ({ from: to, to: from })),
    ...spansOf(redone),
  ];

  const before = await treeOfCommit(loop.folder, head);
  let tree = before;
  const conflicts = new Set<string>();
  for (const step of steps) {
    const merged = await applyChange(shadow, step, tree);
    tree = merged.tree;
    for (const path of merged.conflicts) conflicts.add(path);
  }
  for (const path of planFilesOf(loop)) {
    if (conflicts.delete(path)) tree = await withPlanMarked(loop, tree, path, { undone, redone });
  }
  const leftOut = [...conflicts].map(readable);
  if (tree === before) return { leftOut };
  const commit = await newCommit(loop.folder, tree, [head], messageOf(loop, { undone, redone }));
  await moveBranch(loop, { from: head, to: commit });
  return { commit, leftOut };
}

/** Those whose commits are on the current branch, oldest first. */
async function committedAmong(loop: Loop, tasks: TaskView[], head: string): Promise<TaskView[]> {
  const committed: TaskView[] = [];
  for (const task of tasks) if (task.commit && (await contains(loop.folder, head, task.commit))) committed.push(task);
  return committed.sort((a, b) => (a.finished ?? 0) - (b.finished ?? 0));
}

function spansOf(tasks: TaskView[]): { from: string; to: string }[] {
  const spans = new Map(tasks.map(({ commit = '', parent = `${commit}^` }) => [commit, parent]));
  return [...spans].map(([to, from]) => ({ from, to }));
}

function messageOf({ id }: Loop, { undone, redone }: TaskChanges): string {
  const [verb, named] = undone.length > 0 ? ['Revert', undone] : ['Reapply', redone];
  const subject = `${verb} "${oneLine(inert(named.map(({ title }) => title).join('; ')), 60)}"`;
  const lines = [
    ...undone.map(({ id, commit }) => `This reverts task ${id}, commit ${commit}.`),
    ...redone.map(({ id, commit }) => `This reapplies task ${id}, commit ${commit}.`),
  ];
  return `${subject}\n\n${lines.join('\n')}\nRalph loop ${id}, rewound.\n`;
}
