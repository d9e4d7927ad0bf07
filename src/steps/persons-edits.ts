// What the person changes belongs to the last good files: it is neither set aside nor committed with the agent's work.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryOf } from '../base/locate.js';
import { firstFew } from '../base/text.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { changesBetween } from '../git/diff.js';
import { applyChange } from '../git/merge-trees.js';
import { statOf } from '../git/paths.js';
import { type RawPath, readable } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import type { WorkerView } from '../loop/lanes.js';
import type { Move } from '../loop/loop.js';
import { isCutShort, type Loop, latestSnapshot, type Snapshot } from '../loop/loop.js';
import { withNotices } from '../loop/transitions.js';
import { store, whileOwning } from '../store/driven.js';
import { withGood, withGoodTree } from './good.js';
import { peekAt } from './look.js';
import type { Planned } from './move.js';

/** For a loop that has been stopped since `stoppedAt`. `mark` is its work's, as for any snapshot. */
export async function takeInPersonsEdits(loop: Loop, stoppedAt: number, mark?: string): Promise<Loop> {
  const { good } = loop.work;
  const seen = latestSnapshot(loop);
  const present = good && (await peekAt(loop, mark));
  if (!good || !seen || !present || (present.tree === seen.tree && present.head === seen.head)) return loop;

  const shadow = shadowOf(loop);
  const since = await changesBetween(shadow, seen.tree, present.tree, false);
  const agents = since.map(({ path }) => path).filter((path) => !isPersonsEdit(loop, path, stoppedAt));
  const edited = await applyChange(shadow, { from: seen.tree, to: present.tree }, good.tree, agents);
  const hasCommitted = present.head !== seen.head && isPersonsCommit(loop, stoppedAt);
  const tree = hasCommitted ? await withCommitted(shadow, edited.tree, seen, present) : edited.tree;
  await keepCheckpoint(loop, `good-${loop.iteration}`, tree);

  const content = [present, good].find((files) => files.tree === tree)?.content ?? tree;
  const takeIn = (now: Loop) =>
    hasCommitted ? withGood(now, { ...present, tree, content }) : withGoodTree(now, { tree, content });
  const mixed = firstFew(edited.conflicts.map(readable), 10).join(', ');
  const notices = mixed
    ? [`Your edits to ${mixed} are mixed with the agent's unfinished work, so they are kept or set aside with it.`]
    : [];
  return whileOwning(loop, (now) => withNotices(takeIn(now), notices));
}

/** For what the person has edited between a kill and the end of a move. */
export async function takeInLateEdits(loop: Loop, move: Move, present: string, except: RawPath[]): Promise<Planned> {
  const { good } = loop.work;
  if (!good || present === move.to || loop.worker) return (same) => same;
  const { tree } = await applyChange(shadowOf(loop), { from: move.to, to: present }, good.tree, except);
  if (tree === good.tree) return (same) => same;
  await keepCheckpoint(loop, `${move.name}-good`, tree);
  return (now) => withGoodTree(now, { tree });
}

/**
 * What the person has not committed is in no worker's worktree, and what they commit is no agent's doing. So the files
 * that the workers' gates compare with follow the person's commits. The worktree must hold the branch's tip, and no work.
 */
export async function takeInPersonsCommits(view: WorkerView): Promise<WorkerView> {
  const { parallel } = view;
  const { tree, content, head } = view.work.good as Snapshot & { head: string };
  let base = { tree, content, head: head as string | null, clean: true };
  if (parallel.base && parallel.landed) {
    const merged = await applyChange(shadowOf(view), { from: parallel.landed, to: head }, parallel.base.tree);
    base = { ...parallel.base, tree: merged.tree, content: merged.tree };
  }
  await keepCheckpoint(view, 'base', base.tree);
  return store(view, { work: { base }, parallel: { ...parallel, landed: head } });
}

/** An iteration that was cut short has left changes of the agent's, and only their times tell them apart. */
export function isPersonsEdit(loop: Loop, path: RawPath, stoppedAt: number): boolean {
  return !isCutShort(loop) || (statOf(shadowOf(loop).cwd, path)?.ctimeMs ?? 0) > stoppedAt;
}

/** The same for a commit. Git's log of HEAD has the time of the last one, to less than a second. */
function isPersonsCommit(loop: Loop, stoppedAt: number): boolean {
  if (stoppedAt === Infinity) return false;
  const gitDir = repositoryOf(loop.folder)?.gitDir;
  const log = gitDir && statSync(join(gitDir, 'logs', 'HEAD'), { throwIfNoEntry: false });
  return !isCutShort(loop) || !log || log.mtimeMs > stoppedAt;
}

/** A file that the person has committed is good as it is, with any work of the agent's in it. */
async function withCommitted(shadow: Shadow, tree: string, seen: Snapshot, present: Snapshot): Promise<string> {
  if (!seen.head || !present.head) return tree;
  const committed = await pathsBetween(shadow, seen.head, present.head);
  const others = (await pathsBetween(shadow, tree, present.tree)).filter((path) => !committed.includes(path));
  return (await applyChange(shadow, { from: tree, to: present.tree }, tree, others)).tree;
}

const pathsBetween = async (shadow: Shadow, from: string, to: string): Promise<RawPath[]> =>
  (await changesBetween(shadow, from, to, false)).map(({ path }) => path);
