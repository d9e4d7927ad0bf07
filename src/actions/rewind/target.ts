// Where a rewind leads: the files, and how the loop stands with them.

import { Refusal } from '../../base/errors.js';
import { firstFew } from '../../base/text.js';
import { changesBetween, pathsBetween } from '../../git/diff.js';
import { applyChange, type Merged } from '../../git/merge-trees.js';
import { missingObjects } from '../../git/objects.js';
import { headOf } from '../../git/refs.js';
import { readable, uncommittedIn } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { treeWith } from '../../git/trees.js';
import { type Loop, type TaskRecord, titleOf } from '../../loop/loop.js';
import { isAboutTask, requestOf } from '../../loop/questions.js';
import {
  iterationIn,
  mapRecords,
  type RestorePoint,
  reopened,
  restorePointAfter,
  restorePointOf,
  type TaskChanges,
} from '../../loop/restore-point.js';
import { keptAmong, keptOf, type TaskView } from '../../loop/tasks.js';
import { withEditsIn } from '../../steps/persons-edits.js';
import { restorePointBefore } from '../../steps/rewind.js';
import type { Entry } from '../../store/journal.js';
import { ownFilesOf, workOf } from '../../work/list.js';
import { tasksOf } from '../../work/plan/outline.js';
import { type Checkpoints, checkpointNamed, ensureKept, spansOf } from '../history.js';

export interface Target {
  tree: string;
  /** Files that were there at the time, though the tree lacks them. */
  leaveAlone?: string[];
  point: RestorePoint;
}

export async function atCheckpoint(
  loop: Loop,
  journal: Entry[],
  checkpoints: Checkpoints,
  name: string,
  present: string,
) {
  const tree = checkpointNamed(checkpoints, name);
  if (loop.parallel && !/^(0|undo-\d+)$/.test(name)) {
    throw new Refusal(
      `Checkpoint ${name} holds one worker's files, not yours. Go back to 0, or undo a task: ralph rewind ${loop.id} --task ID`,
    );
  }
  await ensureKept(loop, [tree]);
  const isUndo = journal.some((entry) => entry.type === 'rewind' && entry.undo.name === name);
  const stood = restorePointAt(loop, journal, name);
  const point = (!isUndo && workOf(loop).restorePointAt?.(loop, stood, name, tree)) || stood;
  const leaveAlone = checkpoints.get(name)?.skipped;
  if (loop.parallel)
    return { tree: await withoutWorkersChanges(loop, journal, tree, present), leaveAlone, point } satisfies Target;
  // A rewind undoes what the loop did, and not what the person has changed since.
  const later = journal.slice(positionOf(journal, name) + 1);
  if (name === workOf(loop).keptName)
    return { tree: await withNewFilesIn(loop, later, tree), leaveAlone, point } satisfies Target;
  const good =
    point.good && (await missingObjects(shadowOf(loop), [point.good])).size === 0
      ? await withEditsIn(loop, later, point.good)
      : undefined;
  return { tree: await withEditsIn(loop, later, tree), leaveAlone, point: { ...point, good } } satisfies Target;
}

/** Where in the journal the files were those of this checkpoint. */
function positionOf(journal: Entry[], name: string): number {
  const own = journal.findLastIndex(
    (entry) => (entry.type === 'rewind' && entry.undo.name === name) || (entry.type === 'move' && entry.name === name),
  );
  return own >= 0
    ? own
    : journal.findLastIndex((entry) => entry.type === 'iteration' && entry.iteration <= iterationIn(name));
}

/** Workers change the person's folder only through what lands, so any other file stays as it is now. */
async function withoutWorkersChanges(loop: Loop, journal: Entry[], target: string, present: string): Promise<string> {
  const shadow = shadowOf(loop);
  const ofLoop = new Set(ownFilesOf(loop));
  for (const [from, to] of spansOf(journal).values()) {
    for (const path of await pathsBetween(shadow, from, to).catch(() => [])) ofLoop.add(path);
  }
  const changes = await changesBetween(shadow, present, target, false);
  const tree = await treeWith(
    shadow,
    present,
    changes.filter(({ path }) => ofLoop.has(path)),
  );
  // What the person has not committed of a file that a task has changed is theirs too.
  const head = await headOf(loop.folder);
  const uncommitted = await uncommittedIn(loop.folder);
  if (!head || target !== loop.work.base?.tree || journal.some(({ type }) => type === 'rewind')) return tree;
  const others = (await pathsBetween(shadow, head, present)).filter((path) => !uncommitted.includes(path));
  return (await applyChange(shadow, { from: head, to: present }, tree, [...others, ...ownFilesOf(loop)])).tree;
}

/** Each rewind records how the loop stood just before. Earlier moments follow from the next such record, or from now. */
function restorePointAt(loop: Loop, journal: Entry[], name: string): RestorePoint {
  const undone = journal.findIndex((entry) => entry.type === 'rewind' && entry.undo.name === name);
  const rewind = journal[undone];
  const stored = rewind && restorePointBefore(loop, name);
  if (stored) return stored;

  const isAtOrBefore = (entry: Entry, index: number) =>
    entry.type === 'iteration' && (rewind ? index < undone : entry.iteration <= iterationIn(name));
  const at = journal.findLastIndex(isAtOrBefore);
  const ended = journal[at];
  const next = journal.slice(at + 1).find((entry) => entry.type === 'rewind');
  const later = next && restorePointBefore(loop, next.undo.name);
  return restorePointAfter(later ?? restorePointOf(loop), ended?.type === 'iteration' ? ended : { iteration: 0 });
}

/** The task, with any that were finished in the same step, since their changes cannot be told apart. */
export function tasksUndoneWith(loop: Loop, task: TaskView): TaskView[] {
  const name = `Task ${task.id} of loop ${titleOf(loop)}`;
  const changesOf = ({ key }: TaskView) => keptOf(loop.tasks.records[key]).map(({ work }) => work.name);
  if (task.status !== 'done' && !task.earlier?.length)
    throw new Refusal(`${name} is not done, so there is nothing to undo.`);
  if (changesOf(task).length === 0)
    throw new Refusal(`${name} has no changes on record. To have it done again, untick it in the plan.`);
  if (loop.reason === 'merged') throw new Refusal(`${name} is merged. Undo it on the base branch with git revert.`);

  const others = tasksOf(loop).filter(({ key }) => key !== task.key);
  const undone = new Set([task]);
  for (const each of undone) {
    const names = changesOf(each);
    for (const other of others) if (changesOf(other).some((change) => names.includes(change))) undone.add(other);
  }
  return [...undone];
}

/** The present files without the changes of these tasks. */
export async function withoutTasks(loop: Loop, tasks: TaskView[], present: string): Promise<Target> {
  const { id } = tasks[0] as TaskView;
  const keys = tasks.map(({ key }) => key);
  const changes = keptAmong(keys.map((key) => loop.tasks.records[key]))
    .map(({ work }) => work)
    .reverse();
  await ensureKept(
    loop,
    changes.flatMap(({ from, to }) => [from, to]),
  );
  async function undo(tree: string): Promise<Merged> {
    let undone: Merged = { tree, conflicts: [] };
    for (const { from, to } of changes) {
      const next = await applyChange(shadowOf(loop), { from: to, to: from }, undone.tree);
      undone = { tree: next.tree, conflicts: [...undone.conflicts, ...next.conflicts] };
    }
    return undone;
  }
  // The marks of neighbouring tasks conflict as lines, so they are taken out by reading the plan.
  const planFiles = ownFilesOf(loop);
  const lastGood = loop.work.good?.tree ?? present;
  // A task that was sent back may be under way, and then its unfinished changes go first.
  const isUnderWay = keys.includes(loop.tasks.current ?? '');
  const finished = isUnderWay
    ? (await applyChange(shadowOf(loop), { from: present, to: lastGood }, present, planFiles)).tree
    : present;
  const [files, good] = await Promise.all([undo(finished), undo(lastGood)]);
  const conflicts = [...new Set([...files.conflicts, ...good.conflicts])].filter((path) => !planFiles.includes(path));
  if (conflicts.length > 0) {
    throw new Refusal(
      `Task ${id} cannot be undone alone, so nothing was changed. Later work has changed the same lines in: ${firstFew(conflicts.map(readable), 20).join(', ')}\n` +
        `Undo that work first, or do it by hand from: ralph diff ${loop.id} --task ${id}`,
    );
  }
  const now = restorePointOf(loop);
  const records = mapRecords(now.records, (record, key) => (keys.includes(key) ? reopened(record) : record));
  const stop = isAboutTask(requestOf(loop)) ? undefined : now.stop;
  const current = isUnderWay ? null : now.current;
  return { tree: files.tree, point: { ...now, records, current, good: good.tree, stop, proof: undefined } };
}

/** A task that was done in another way than it is now counts as both. */
export function taskChangesTo(loop: Loop, { records }: RestorePoint): TaskChanges {
  const tasks = tasksOf(loop);
  const doneIn = (some: RestorePoint['records'], others: RestorePoint['records']) =>
    tasks.flatMap((task) => {
      const record = some[task.key];
      const done = lastDone(record);
      return record && done && done !== lastDone(others[task.key]) ? { ...task, earlier: [], ...record } : [];
    });
  return { undone: doneIn(loop.tasks.records, records), redone: doneIn(records, loop.tasks.records) };
}

/** A name for the time that a task was last done, and for whether it has been taken up again since. */
function lastDone(record: TaskRecord | undefined): string | undefined {
  if (record?.status === 'done') return `done ${record.finished}`;
  return record?.earlier?.length ? `sent back ${record.earlier.at(-1)?.finished}` : undefined;
}

/** Whoever goes back to the best files wants their own edits to those undone too. */
async function withNewFilesIn(loop: Loop, entries: Entry[], tree: string): Promise<string> {
  const edits = await changesBetween(shadowOf(loop), tree, await withEditsIn(loop, entries, tree), false);
  return treeWith(
    shadowOf(loop),
    tree,
    edits.filter(({ status }) => status === 'A'),
  );
}
