// The last good files: those that the work in hand began from, and that come back if it is set aside.

import { checkedOut } from '../git/refs.js';
import { type Loop, type Snapshot, update } from '../loop/loop.js';
import { withoutQuestions } from '../loop/questions.js';
import { withTask } from '../loop/tasks.js';

/** Makes these the last good files, on the branch that is checked out. */
export const withGood = (loop: Loop, files: Snapshot | null): Loop =>
  update(loop, { work: { good: files && { ...files, branch: checkedOut(loop.folder) } } });

/** Whatever has led to these files is accounted for, so none of it is taken for an edit of the person's. */
export const withSorted = (loop: Loop, files: Pick<Snapshot, 'tree' | 'head'> | null): Loop =>
  files
    ? update(loop, { work: { sorted: { tree: files.tree, head: files.head, at: Date.now() }, rewinding: undefined } })
    : loop;

/** The same for files that differ from the last good ones, with the branch as it was. */
export function withGoodTree(loop: Loop, files: Pick<Snapshot, 'tree'> & Partial<Snapshot>): Loop {
  const { good } = loop.work;
  const { tree, content = tree, head = good?.head ?? null } = files;
  return update(loop, { work: { good: good && { ...good, tree, content, head } } });
}

/** For a loop that has none yet. A parallel loop has them only in its workers. */
export function withFirstGood(loop: Loop): Loop {
  if (loop.work.good || loop.parallel) return loop;
  const { base } = loop.work;
  return withGood(loop, base && { tree: base.tree, content: base.content, head: base.head });
}

export const withoutGood = (loop: Loop): Loop => update(loop, { work: { good: null, sorted: undefined, step: null } });

/** Keeps work that has passed: its tasks are done, and its files are those that the next work begins from. */
export function withKept(loop: Loop, files: Snapshot | null, tasks: string[]): Loop {
  const done = tasks.reduce((next, key) => withTaskDone(next, key, files, keptName(loop)), loop);
  const unasked = withoutQuestions(done, ({ task }) => task !== null && tasks.includes(task));
  const reset = update(unasked, { tasks: { blocked_in_a_row: 0 }, work: { unchanged: 0, said: undefined } });
  return withSorted(withGood(reset, files), files);
}

/** A task that the person has ticked takes no iteration, so among workers the number alone may be another task's too. */
export const keptName = ({ iteration, worker, tasks }: Loop): string =>
  worker && tasks.current ? `kept-${iteration}-${tasks.current}` : `kept-${iteration}`;

/** The task's work is what `files` add to the last good ones. */
function withTaskDone(loop: Loop, key: string, files: Snapshot | null, name: string): Loop {
  const { good } = loop.work;
  const work = good && files ? { from: good.tree, to: files.tree, name } : undefined;
  const commit = files?.head && files.head !== good?.head ? files.head : undefined;
  const parent = (commit && good?.head) ?? undefined;
  const cleared = { note: '', parked_as: undefined, failure: undefined, why: undefined };
  const done = withTask(loop, key, {
    ...cleared,
    status: 'done',
    work,
    commit,
    parent,
    agent: loop.work.last?.agent,
    finished: loop.iteration,
  });
  return key === loop.tasks.current ? update(done, { tasks: { current: null } }) : done;
}
