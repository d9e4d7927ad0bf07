// Sets work aside, and brings it back. Each is planned, stored in the loop, and only then made, so that after a kill
// whoever comes next can finish it. The files in `except` are the work's own, such as its plan, and stay as they are.

import { platform } from '../base/platform.js';
import { firstFew } from '../base/text.js';
import { bundleOf, keepCheckpoint } from '../git/checkpoints.js';
import { changesBetween } from '../git/diff.js';
import { applyChange, type TreeChange } from '../git/merge-trees.js';
import { unstageSetAside } from '../git/persons-index.js';
import { checkedOut } from '../git/refs.js';
import { restoreTree } from '../git/restore.js';
import { type RawPath, readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { canTakeBack, takeBackCommits } from '../git/take-back.js';
import { type Iteration, type Loop, type Move, update } from '../loop/loop.js';
import type { SetAside } from '../loop/outcome.js';
import { withQuestion } from '../loop/questions.js';
import { withTask } from '../loop/tasks.js';
import { withNotices } from '../loop/transitions.js';
import { whileOwning } from '../store/driven.js';
import { record } from '../store/journal.js';
import { withSorted } from './good.js';
import { lookAt } from './look.js';
import { takeInLateEdits, takeInPersonsEdits } from './persons-edits.js';
import { Authors } from './whose.js';

/** Stores a planned step in the loop. */
export type Planned = (loop: Loop) => Loop;

const MOST_NAMED = 40;

/** Keeps the present files as a checkpoint, and plans the return of the last good ones. */
export async function planSetAside(
  loop: Loop,
  { notice, task, question }: Omit<SetAside, 'kind' | 'next'>,
  except: RawPath[],
): Promise<Planned> {
  const { move = null, notices = [] } = (await moveToGood(loop, except)) ?? {};
  const work = move && move.from !== move.to ? { from: move.to, to: move.from, name: move.name } : undefined;
  return (current) => {
    const moving = withNotices(update(current, { work: { step: move } }), [notice, ...notices]);
    if (!task) return moving;
    return withTask(question ? withQuestion(moving, question, task) : moving, task, { work });
  };
}

/** Plans the return of work that was set aside. The files in `conflicts` have changed since, and stay as they are. */
export async function planBringBack(loop: Loop, work: TreeChange, except: RawPath[]) {
  const present = await lookAt(loop, true);
  if (!present) return undefined;
  await takeInPersonsEdits(loop, present);
  const { tree, conflicts } = await applyChange(shadowOf(loop), work, present.tree, except);
  const move: Move = { kind: 'bring-back', name: `before-${loop.iteration + 1}`, from: present.tree, to: tree };
  keepCheckpoint(loop, move.name, move.from);
  return { move, conflicts: conflicts.map(readable) };
}

/** Changes the files, the index and the branch. It can be run again. Returns the files that it had to leave. */
export async function makeMove(loop: Loop, move: Move): Promise<RawPath[]> {
  const { blocked } = await restoreTree(loop, move);
  const { hasStored } = new Authors(loop);
  if (move.commits) await takeBackCommits(loop, move.name, move.commits, hasStored);
  if (move.kind === 'set-aside') await unstageSetAside(loop, move, hasStored);
  return blocked.map(({ path }) => path);
}

interface Moved extends Pick<Iteration, 'snapshot' | 'plan'> {
  left: RawPath[];
  except: RawPath[];
}

/** Records that the move is made. What Ralph has changed is not the next iteration's progress. */
export async function closeMove(loop: Loop, move: Move, { snapshot, plan, left, except }: Moved): Promise<Loop> {
  const { name, from, to } = move;
  const tree = snapshot?.tree ?? to;
  record(loop, [{ type: 'move', iteration: loop.iteration, name, from, to, tree }]);
  const names = firstFew(left.map(readable), MOST_NAMED).join(', ');
  const notices = left.length > 0 ? [`Left as they are, so as not to lose them: ${names}`] : [];
  const withEdits = await takeInLateEdits(loop, move, tree, [...except, ...left]);
  return whileOwning(loop, (now) => {
    const last = now.work.last && { ...now.work.last, snapshot, plan };
    // The person may have committed since the move was planned, which the next sorting must see.
    const head =
      move.commits && snapshot?.head === move.commits.to ? move.commits.to : (now.work.sorted ?? snapshot)?.head;
    const moved = withSorted(update(now, { work: { step: null, last, said: undefined } }), {
      tree,
      head: head ?? null,
    });
    return withNotices(withEdits(moved), notices);
  });
}

async function moveToGood(found: Loop, except: RawPath[]): Promise<{ move: Move; notices: string[] } | undefined> {
  const present = await lookAt(found, true);
  const loop = await takeInPersonsEdits(found, present);
  const { good } = loop.work;
  if (!good || !present) return undefined;
  const shadow = shadowOf(loop);
  const { tree } = await applyChange(shadow, { from: present.tree, to: good.tree }, present.tree, except);
  const move: Move = { kind: 'set-aside', name: `aside-${loop.iteration}`, from: present.tree, to: tree };
  keepCheckpoint(loop, move.name, move.from);
  const files = (await changesBetween(shadow, move.from, move.to, false)).map(({ path }) => readable(path));
  const notices: string[] = [];
  if (files.length > 0) {
    const names = firstFew(files, MOST_NAMED).join(', ');
    notices.push(`Set aside: ${names}. To see that: ralph diff ${loop.id} ${move.name}`);
  }
  if (!good.head || !present.head || good.head === present.head) return { move, notices };
  if (checkedOut(loop.folder) !== good.branch || !(await canTakeBack(loop.folder, good.head, present.head))) {
    return {
      move,
      notices: [...notices, 'Its commits stay, since they are pushed or on another branch. The files undo them.'],
    };
  }
  const kept = `The commits since ${good.head.slice(0, 7)} have left the branch. To get them back: git fetch ${platform.quote(bundleOf(loop, move.name))} HEAD`;
  return { move: { ...move, commits: { from: present.head, to: good.head } }, notices: [...notices, kept] };
}
