// What the person changes belongs to the last good files: it is neither set aside nor committed with the agent's work.

import { Refusal } from '../base/errors.js';
import { firstFew } from '../base/text.js';
import type { Move } from '../checks/relocate.js';
import { type Commit, commitsBetween, contains } from '../git/branch.js';
import { type Change, changesBetween, pathsBetween } from '../git/diff.js';
import { applyChange } from '../git/merge-trees.js';
import { missingObjects } from '../git/objects.js';
import { planFromTop } from '../git/paths.js';
import { checkedOut, headOf } from '../git/refs.js';
import { type RawPath, readable } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { treeWith } from '../git/trees.js';
import { movesFiles } from '../loop/claims.js';
import type { WorkerView } from '../loop/lanes.js';
import { type Loop, latestSnapshot, type Snapshot } from '../loop/loop.js';
import { withNotices } from '../loop/transitions.js';
import { store, whileOwning } from '../store/driven.js';
import { type Entry, readJournal, record } from '../store/journal.js';
import { withFirstGood, withGoodTree, withSorted } from './good.js';
import { followIgnoredFiles } from './ignored-files.js';
import type { Planned } from './move.js';
import { Authors } from './whose.js';

/** Sorts what has changed since the last time, up to the `present` files, and stores the result. */
export async function takeInPersonsEdits(loop: Loop, present: Snapshot | null): Promise<Loop> {
  const takeIn = await planPersonsEdits(loop, present);
  return takeIn ? whileOwning(loop, takeIn) : loop;
}

/** The same, for a caller that stores it with something else. Nothing if there is no news. */
export async function planPersonsEdits(found: Loop, present: Snapshot | null): Promise<Planned | undefined> {
  const loop = withFirstGood(found);
  const { good } = loop.work;
  const sorted = loop.work.sorted ?? latestSnapshot(loop);
  if (!good || !sorted || !present || (await leftBranch(loop))) return undefined;
  const ignored = followIgnoredFiles(loop, () => new Authors(loop));
  if (present.tree === sorted.tree && present.head === sorted.head) {
    return ignored.length > 0 ? (now) => withNotices(now, ignored) : undefined;
  }

  const shadow = shadowOf(loop);
  const authors = new Authors(loop);
  const commits = loop.worker ? [] : await personsCommits(loop, authors, sorted.head, present.head);
  // What a hook has added to a commit of the loop's is part of the task too.
  const isOwnCommit = commits.length === 0 && sorted.head && present.head;
  const tasksFiles = async () => [
    ...(await pathsBetween(shadow, good.tree, sorted.tree)),
    ...(isOwnCommit ? await pathsBetween(shadow, sorted.head as string, present.head as string) : []),
  ];
  const edits = await authors.personsAmong(await changesSince(loop, sorted.tree, present.tree), tasksFiles);
  const edited = await withEdits(loop, good.tree, sorted.tree, edits);
  const tree = await withCommitted(shadow, edited.tree, commits, present);
  const content = [present, good].find((files) => files.tree === tree)?.content ?? tree;
  const head = commits.at(-1)?.id ?? good.head;
  const taken = commits.length === 0 ? await noticesOfWorkTaken(loop, sorted, present, edits) : [];
  const notices = [...ignored, ...taken, ...(movesFiles(loop) ? edited.notices : [])];
  return (now) => withNotices(withSorted(withGoodTree(withFirstGood(now), { tree, content, head }), present), notices);
}

/** The branch that the work belongs on, if another is checked out. The agent may begin a new one from it. */
export async function leftBranch(loop: Loop): Promise<string | undefined> {
  const { good } = loop.work;
  if (!good?.branch || loop.worker || !movesFiles(loop) || checkedOut(loop.folder) === good.branch) return undefined;
  const isAgents = new Authors(loop).hasSwitched() && (!good.head || (await contains(loop.folder, 'HEAD', good.head)));
  return isAgents ? undefined : good.branch.replace('refs/heads/', '');
}

/** For what the person has edited between the planning of a move and its end. */
export async function takeInLateEdits(loop: Loop, move: Move, present: string, except: RawPath[]): Promise<Planned> {
  const { good } = loop.work;
  if (!good || present === move.to || loop.worker) return (same) => same;
  const changes = await changesBetween(shadowOf(loop), move.to, present, false);
  const edits = changes.filter(({ path }) => !except.includes(path));
  const { tree, notices } = await withEdits(loop, good.tree, move.to, edits);
  return (now) => (tree === good.tree ? now : withNotices(withGoodTree(now, { tree }), notices));
}

/** A tree with the edits among these entries of the journal. Where one does not fit, the file stays as the tree has it. */
export async function withEditsIn(loop: Loop, entries: Entry[], start: string): Promise<string> {
  const edits = entries.filter((entry) => entry.type === 'edits');
  const missing = await missingObjects(
    shadowOf(loop),
    edits.flatMap(({ from, to }) => [from, to]),
  );
  let tree = start;
  for (const change of edits.filter(({ from, to }) => !missing.has(from) && !missing.has(to))) {
    ({ tree } = await applyChange(shadowOf(loop), change, tree));
  }
  return tree;
}

/** The files that have been taken for the person's. */
export const editedFiles = (loop: Loop): Set<string> =>
  new Set(readJournal(loop).flatMap((entry) => (entry.type === 'edits' ? entry.files : [])));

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
  return store(view, { work: { base }, parallel: { ...parallel, landed: head } });
}

/** Records `edits`, which are changes to the tree `from`, and makes them in the tree `good` too. */
async function withEdits(loop: Loop, good: string, from: string, edits: Change[]) {
  if (edits.length === 0) return { tree: good, notices: [] };
  const shadow = shadowOf(loop);
  const to = await treeWith(shadow, from, edits);
  const { tree, conflicts } = await applyChange(shadow, { from, to }, good);
  const known = editedFiles(loop);
  const files = edits.filter(({ path }) => !conflicts.includes(path)).map(({ path }) => readable(path));
  const news = files.filter((file) => !known.has(file));
  // A worker's tree is not the person's, so a rewind of their files must not go by it.
  record(loop, [{ type: 'edits', iteration: loop.iteration, from, to: loop.worker ? from : to, files: news }]);

  const notices: string[] = [];
  if (news.length > 0 && tree !== good)
    notices.push(`Not the agent's work, so Ralph neither commits it nor sets it aside: ${listed(news)}`);
  if (conflicts.length > 0) {
    const mixed = listed(conflicts.map(readable));
    notices.push(
      `Your edits to ${mixed} are mixed with the agent's unfinished work, so they are kept or set aside with it.`,
    );
  }
  return { tree, notices };
}

/** Tells of uncommitted work of the person's that the agent has just thrown away or committed, as git lets it. */
async function noticesOfWorkTaken(
  loop: Loop,
  before: Pick<Snapshot, 'tree' | 'head'>,
  present: Snapshot,
  edits: Change[],
): Promise<string[]> {
  const { base, good } = loop.work;
  if (!base?.head || !good?.head || !before.head || !present.head || loop.worker) return [];
  if (base.clean && good.tree === base.tree) return [];
  const between = (from: string, to: string) => pathsBetween(shadowOf(loop), from, to);
  const atStart = base.clean ? [] : (await between(base.head, base.tree)).map(readable);
  const persons = new Set([...atStart, ...editedFiles(loop)]);
  persons.delete(planFromTop(loop));
  if (persons.size === 0) return [];

  const wasUncommitted = new Set(await between(before.head, before.tree));
  const stays = new Set([...(await between(present.head, present.tree)), ...edits.map(({ path }) => path)]);
  const gone = (await between(good.head, good.tree)).filter(
    (path) => persons.has(readable(path)) && wasUncommitted.has(path) && !stays.has(path),
  );
  const inCommits = new Set(await between(before.head, present.head));
  const committed = gone.filter((path) => inCommits.has(path)).map(readable);
  const undone = gone.filter((path) => !inCommits.has(path)).map(readable);
  const notices: string[] = [];
  if (committed.length > 0) notices.push(`The agent has committed your uncommitted work in: ${listed(committed)}`);
  if (undone.length > 0) {
    const rewind = `ralph rewind ${loop.id} ${Math.max(loop.iteration - 1, 0)}`;
    notices.push(`The agent has undone your uncommitted work in: ${listed(undone)}. This brings it back: ${rewind}`);
  }
  return notices;
}

async function changesSince(loop: Loop, sorted: string, present: string): Promise<Change[]> {
  const changes = await changesBetween(shadowOf(loop), sorted, present, false);
  if (!loop.work.rewinding) return changes;
  const unlikeTarget = new Set(await pathsBetween(shadowOf(loop), loop.work.rewinding, present));
  return changes.filter(({ path }) => unlikeTarget.has(path));
}

/** Oldest first. A commit is the loop's only if Ralph or a tool of the agent's has made it. */
async function personsCommits(loop: Loop, authors: Authors, from: string | null, to: string | null): Promise<Commit[]> {
  if (!to || from === to) return [];
  const commits = await commitsBetween(loop.folder, from, to);
  // The branch has been moved back.
  if (commits.length === 0) return authors.hasMovedBranch() ? [] : [{ id: to, parent: from, message: '' }];
  return commits.filter(({ id, message }) => !authors.hasStored(id) && !message.includes(`Ralph loop ${loop.id},`));
}

/** A file that is just as the person has committed it is good, with any work of the agent's in it. */
async function withCommitted(shadow: Shadow, tree: string, commits: Commit[], present: Snapshot): Promise<string> {
  const [first, last] = [commits.at(0), commits.at(-1)];
  if (!first?.parent || !last) return tree;
  const committed = new Set(await pathsBetween(shadow, first.parent, last.id));
  const differing = await changesBetween(shadow, tree, present.tree, false);
  const uncommitted = new Set(await pathsBetween(shadow, last.id, present.tree));
  return treeWith(
    shadow,
    tree,
    differing.filter(({ path }) => committed.has(path) && !uncommitted.has(path)),
  );
}

const listed = (files: string[]): string => firstFew(files, 10).join(', ');

/** Unfinished work stays with its branch. A new branch at the same commit is as good. */
export async function ensureOnBranchOfWork(loop: Loop): Promise<void> {
  const branch = await leftBranch(loop);
  const { good, step } = loop.work;
  const sorted = loop.work.sorted ?? latestSnapshot(loop);
  const isUnfinished = step !== null || loop.phase !== 'between' || sorted?.tree !== good?.tree;
  if (branch && isUnfinished && (await headOf(loop.folder)) !== sorted?.head) throw new Refusal(switchBack(branch));
}

export const switchBack = (branch: string): string =>
  `The work belongs on the branch ${branch}, which is no longer checked out. Switch back to it, and resume.`;
