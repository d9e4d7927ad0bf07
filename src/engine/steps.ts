// Work moves from one good state to the next: a step is tried, judged, and then kept or set aside. This is the setting
// aside, and its reverse. A move of the files is stored in the loop before it begins, so that after a kill whoever
// comes next can finish it.

import { firstFew } from '../base/text.js';
import { planFilesOf, worklistOf } from '../gates/claim.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { changesBetween } from '../git/diff.js';
import { applyChange, type TreeChange } from '../git/merge-trees.js';
import { checkedOut } from '../git/refs.js';
import { restoreTree } from '../git/restore.js';
import { type RawPath, readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { canTakeBack, commitsRefOf, takeBackCommits, unstageRestored } from '../git/take-back.js';
import type { SetAside } from '../loop/gate.js';
import { type Loop, type Move, type Snapshot, update } from '../loop/loop.js';
import { withTask } from '../loop/tasks.js';
import { withNotices } from '../loop/transitions.js';
import { record } from '../store/journal.js';
import { whileOwning } from './driver.js';
import { observe } from './observe.js';

interface Planned {
  move: Move;
  /** For the person. */
  notices: string[];
}

const MOST_NAMED = 40;

/** Keeps the present files as a checkpoint, and returns the change to the loop that calls for the last good ones. */
export async function settingAside(loop: Loop, { notice, task }: SetAside): Promise<(loop: Loop) => Loop> {
  const { move = null, notices = [] } = (await planSetAside(loop)) ?? {};
  const work = move && move.from !== move.to ? { from: move.to, to: move.from, name: move.name } : undefined;
  return (current) => {
    const moving = withNotices(update(current, { work: { move } }), notice ? [notice, ...notices] : []);
    return task ? withTask(moving, task, { work }) : moving;
  };
}

async function planSetAside(loop: Loop): Promise<Planned | undefined> {
  const { good } = loop.work;
  const present = await presentFiles(loop);
  if (!good || !present) return undefined;
  const shadow = shadowOf(loop);
  const { tree } = await applyChange(shadow, { from: present.tree, to: good.tree }, present.tree, planFilesOf(loop));
  const move: Move = { name: `aside-${loop.iteration}`, from: present.tree, to: tree };
  await keepEnds(loop, move);

  const files = (await changesBetween(shadow, move.from, move.to, false)).map(({ path }) => readable(path));
  const notices: string[] = [];
  if (files.length > 0) {
    notices.push(
      `Set aside, with any edit of yours in them: ${firstFew(files, MOST_NAMED).join(', ')}. To see that: ralph diff ${loop.id} ${move.name}`,
    );
  }
  if (good.head && present.head && good.head !== present.head) {
    if (checkedOut(loop.folder) === good.branch && (await canTakeBack(loop.folder, good.head, present.head))) {
      move.commits = { from: present.head, to: good.head };
      notices.push(
        `The commits since ${good.head.slice(0, 7)} have left the branch, and are kept as ${commitsRefOf(loop, move.name)}.`,
      );
    } else notices.push('Its commits stay, since they are pushed or on another branch. The files undo them.');
  }
  return { move, notices };
}

/** Plans the return of work that was set aside. The files in `conflicts` have changed since, and stay as they are. */
export async function planBringBack(loop: Loop, work: TreeChange): Promise<{ move?: Move; conflicts: string[] }> {
  const present = await presentFiles(loop);
  if (!present) return { conflicts: [] };
  const { tree, conflicts } = await applyChange(shadowOf(loop), work, present.tree, planFilesOf(loop));
  const move: Move = { name: `before-${loop.iteration + 1}`, from: present.tree, to: tree, isReturn: true };
  await keepEnds(loop, move);
  return { move, conflicts: conflicts.map(readable) };
}

/** Makes the move that the loop has stored. */
export async function makeMove(loop: Loop): Promise<Loop> {
  const { move } = loop.work;
  if (!move) return loop;
  const { blocked } = await restoreTree(loop, move);
  if (move.commits) await takeBackCommits(loop, move.name, move.commits);
  if (!move.isReturn) await unstageRestored(loop, move);
  worklistOf(loop)?.afterMove?.(loop);

  // What Ralph has changed is not the next iteration's progress.
  const { snapshot, plan } = await observe(loop, true);
  const tree = snapshot?.tree ?? move.to;
  record(loop, [{ type: 'move', iteration: loop.iteration, name: move.name, from: move.from, to: move.to, tree }]);
  const left = blocked.map(({ path }) => readable(path));
  const notices =
    left.length > 0 ? [`Left as they are, so as not to lose them: ${firstFew(left, MOST_NAMED).join(', ')}`] : [];
  const good = await withLateEdits(
    loop,
    move,
    tree,
    blocked.map(({ path }) => path),
  );
  return whileOwning(loop, (now) => {
    const last = now.work.last && { ...now.work.last, snapshot, plan };
    return withNotices(update(now, { work: { move: null, last, good } }), notices);
  });
}

/** What the person has edited between a kill and the end of the move belongs to the good files. */
async function withLateEdits(
  loop: Loop,
  move: Move,
  present: string,
  unmoved: RawPath[],
): Promise<Loop['work']['good']> {
  const { good } = loop.work;
  if (!good || present === move.to || loop.worker) return good;
  const except = [...planFilesOf(loop), ...unmoved];
  const { tree } = await applyChange(shadowOf(loop), { from: move.to, to: present }, good.tree, except);
  if (tree === good.tree) return good;
  await keepCheckpoint(loop, `${move.name}-good`, tree);
  return { ...good, tree, content: tree };
}

const presentFiles = async (loop: Loop): Promise<Snapshot | null> => (await observe(loop, true)).snapshot;

/** Both ends need a ref until the move is made, or `git gc` could take one. */
async function keepEnds(loop: Loop, { name, from, to }: Move): Promise<void> {
  await keepCheckpoint(loop, name, from);
  await keepCheckpoint(loop, `${name}-to`, to);
}
