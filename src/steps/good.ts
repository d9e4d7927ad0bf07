// The last good files: those that the work in hand began from, and that come back if it is set aside.

import { checkedOut } from '../git/refs.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { latestSnapshot, update } from '../loop/loop.js';
import { withoutQuestions } from '../loop/questions.js';
import { withTask } from '../loop/tasks.js';

/** Makes these the last good files, on the branch that is checked out. Git must be keeping their tree. */
export const withGood = (loop: Loop, files: Snapshot | null): Loop =>
  update(loop, { work: { good: files && { ...files, branch: checkedOut(loop.folder) } } });

/** The same for files that differ from the last good ones, with the commit and the branch as they were. */
export function withGoodTree(loop: Loop, { tree, content = tree }: { tree: string; content?: string }): Loop {
  const { good } = loop.work;
  return update(loop, { work: { good: good && { ...good, tree, content } } });
}

/** For a loop that has none yet. */
export const withFirstGood = (loop: Loop, files = latestSnapshot(loop)): Loop =>
  loop.work.good ? loop : withGood(loop, files);

export const withoutGood = (loop: Loop): Loop => update(loop, { work: { good: null, step: null } });

/** Keeps work that has passed: its tasks are done, and its files are those that the next work begins from. */
export function withKept(loop: Loop, files: Snapshot | null, tasks: string[]): Loop {
  const done = tasks.reduce((next, key) => withTaskDone(next, key, files, keptName(loop)), loop);
  const unasked = withoutQuestions(done, ({ task }) => task !== null && tasks.includes(task));
  return withGood(update(unasked, { tasks: { blocked_in_a_row: 0 }, work: { unchanged: 0 } }), files);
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
  const done = withTask(loop, key, { ...cleared, status: 'done', work, commit, parent, finished: loop.iteration });
  return key === loop.tasks.current ? update(done, { tasks: { current: null } }) : done;
}
