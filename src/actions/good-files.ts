// What the person has changed during a pause belongs to the good files: it is neither set aside nor committed with the
// agent's work.
import { firstFew } from '../base/text.js';
import { whileOwning } from '../engine/driver.js';
import { peek } from '../engine/observe.js';
import { goodFiles } from '../gates/keep.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { changesBetween } from '../git/diff.js';
import { applyChange } from '../git/merge-trees.js';
import { type RawPath, readable } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { type Loop, latestSnapshot, type Snapshot, update } from '../loop/loop.js';
import { withNotices } from '../loop/transitions.js';
import { isPersonsCommit, isPersonsEdit } from './persons-edits.js';

export async function takeInPersonsEdits(loop: Loop, stoppedAt: number): Promise<Loop> {
  const { good } = loop.work;
  const seen = latestSnapshot(loop);
  const present = good && (await peek(loop));
  if (!good || !seen || !present || (present.tree === seen.tree && present.head === seen.head)) return loop;

  const shadow = shadowOf(loop);
  const since = await changesBetween(shadow, seen.tree, present.tree, false);
  const agents = since.map(({ path }) => path).filter((path) => !isPersonsEdit(loop, path, stoppedAt));
  const edited = await applyChange(shadow, { from: seen.tree, to: present.tree }, good.tree, agents);
  const hasCommitted = present.head !== seen.head && isPersonsCommit(loop, stoppedAt);
  const tree = hasCommitted ? await withCommitted(shadow, edited.tree, seen, present) : edited.tree;
  await keepCheckpoint(loop, `good-${loop.iteration}`, tree);

  const content = [present, good].find((files) => files.tree === tree)?.content ?? tree;
  const next = hasCommitted ? goodFiles(loop, { ...present, tree, content }) : { ...good, tree, content };
  const mixed = firstFew(edited.conflicts.map(readable), 10).join(', ');
  const notices = mixed
    ? [`Your edits to ${mixed} are mixed with the agent's unfinished work, so they are kept or set aside with it.`]
    : [];
  return whileOwning(loop, (now) => withNotices(update(now, { work: { good: next } }), notices));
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
