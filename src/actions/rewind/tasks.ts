// Makes the plan, the branch and the good files agree with the tasks that a rewind leaves done.

import { Refusal } from '../../base/errors.js';
import { decode } from '../../base/files.js';
import { planFilesOf } from '../../gates/claim.js';
import { acceptItems } from '../../gates/plan/items.js';
import { markingsIn, markTasks } from '../../gates/plan/marks.js';
import { refreshOutline, tasksOf } from '../../gates/plan/outline.js';
import { planFileOf, planOf, tryPlanOf } from '../../gates/plan/read.js';
import { committedEntries } from '../../git/commit-files.js';
import { readBlobs } from '../../git/diff.js';
import { shadowOf } from '../../git/shadow.js';
import { pathsIn, storeBlob, treeWith } from '../../git/trees.js';
import type { Loop } from '../../loop/loop.js';
import type { RestorePoint } from '../../loop/restore-point.js';
import type { TaskView } from '../../loop/tasks.js';
import { markTask } from '../../plans/mark.js';
import { parsePlan } from '../../plans/read.js';

export interface TaskChanges {
  /** As they are now, before the rewind. */
  undone: TaskView[];
  /** As they will be after it. */
  redone: TaskView[];
}

/** A task that was done in another way than it is now counts as both. */
export function taskChangesTo(loop: Loop, { records }: RestorePoint): TaskChanges {
  const tasks = tasksOf(loop);
  const doneIn = (some: RestorePoint['records'], others: RestorePoint['records']) =>
    tasks.flatMap((task) => {
      const [record, other] = [some[task.key], others[task.key]];
      const isAlike = other?.status === 'done' && other.finished === record?.finished;
      return record?.status === 'done' && !isAlike ? { ...task, ...record } : [];
    });
  return { undone: doneIn(loop.tasks.records, records), redone: doneIn(records, loop.tasks.records) };
}

/** `restored` is the checkpoint that the files have gone back to. If that holds the plan, its marks are right already. */
export async function markPlan(loop: Loop, { undone, redone }: TaskChanges, restored?: string): Promise<void> {
  if (!loop.settings.plan || tryPlanOf(loop) instanceof Refusal) return;
  const held = restored ? await pathsIn(shadowOf(loop), restored) : [];
  if (!planFilesOf(loop).some((path) => held.includes(path))) {
    markTasks(loop, undone, false);
    markTasks(loop, redone, true);
  }
  // Items that the rewind has taken out of the plan were not deleted by the agent.
  acceptItems(loop, planOf(loop));
  refreshOutline(loop, planOf(loop));
}

/** The marks of neighbouring tasks conflict as lines, so they are changed by reading the plan that the tree holds. */
export async function withPlanMarked(loop: Loop, tree: string, path: string, changes: TaskChanges): Promise<string> {
  const shadow = shadowOf(loop);
  const entry = (await committedEntries(shadow.cwd, tree)).get(path);
  const bytes = entry && (await readBlobs(shadow, [entry.blob])).get(entry.blob);
  // A plan in another encoding stays as it is.
  if (!entry || !bytes || !Buffer.from(decode(bytes)).equals(bytes)) return tree;
  const file = planFileOf(loop);
  const mark = (source: string, tasks: TaskView[], done: boolean) =>
    markingsIn(parsePlan(source, file), tasks, done).reduce(
      (text, [id, marking]) => markTask(text, file, id, marking),
      source,
    );
  const marked = mark(mark(decode(bytes), changes.undone, false), changes.redone, true);
  return treeWith(shadow, tree, [{ ...entry, blob: await storeBlob(shadow, marked) }]);
}
