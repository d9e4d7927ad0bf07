// Moves the person's branch and files forward to a commit. What they have not committed stays as it is: staged work is
// still staged, and an edited file gets only the commit's own lines.

import { copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Place, Repository } from '../base/locate.js';
import type { Invocation } from '../base/program.js';
import { contains, ensureAtRest } from './branch.js';
import { changesBetween, pathsBetween } from './diff.js';
import { addFiles, dropFiles, SUBMODULE, withScratchIndex } from './index-file.js';
import { applyChange, type Merged, type TreeChange } from './merge-trees.js';
import { setStaged, stagedEntries } from './persons-index.js';
import { headOf } from './refs.js';
import { restoreTree } from './restore.js';
import { fileAt } from './restore-plan.js';
import { git, pathInput, type RawPath, readable, tryGit } from './run.js';
import { type Shadow, shadowOf, writingToRepository } from './shadow.js';
import { entriesOf } from './trees.js';

export type Forwarded =
  | { kind: 'moved' }
  /** The branch has commits that the target lacks. */
  | { kind: 'diverged' }
  /** Uncommitted work in these files overlaps with the commit's. */
  | { kind: 'overlap'; files: string[] };

export interface ForwardOptions {
  dryRun?: boolean;
  /** Files whose uncommitted content the commit has taken over. They become as they are in the commit. */
  superseded?: RawPath[];
}

/**
 * `place` is the loop's id with the person's folder. Unless the answer is `moved`, the branch is as it was. Each file is
 * whole at every moment and the branch moves last, so after a kill the same call finishes the job.
 */
export async function moveForward(place: Place, commit: string, options: ForwardOptions = {}): Promise<Forwarded> {
  const { dryRun = false, superseded = [] } = options;
  const shadow = shadowOf(place);
  const { cwd } = shadow;
  const head = await headOf(cwd);
  if (!head) return { kind: 'diverged' };
  if (head === commit) return { kind: 'moved' };
  if (!(await contains(cwd, commit, head))) return { kind: (await contains(cwd, head, commit)) ? 'moved' : 'diverged' };
  await ensureAtRest(shadow.repository as Repository);

  const change = { from: head, to: commit };
  const [index, files] = await Promise.all([planIndex(shadow, change), planFiles(shadow, change, superseded)]);
  const { blocked } = await restoreTree(place, { ...files, dryRun: true });
  const overlapping = [...index.conflicts, ...files.conflicts, ...blocked.map(({ path }) => path)];
  if (overlapping.length > 0) return overlap(overlapping);
  if (dryRun) return { kind: 'moved' };

  const { blocked: editedMeanwhile } = await restoreTree(place, files);
  if (editedMeanwhile.length > 0) return overlap(editedMeanwhile.map(({ path }) => path));
  try {
    await moveBranch(place, change);
    return { kind: 'moved' };
  } catch (error) {
    if ((await headOf(cwd)) === commit) return { kind: 'moved' };
    await takeFilesBack(place, change, files);
    if ((await headOf(cwd)) === head) throw error;
    return { kind: 'diverged' };
  }
}

/** The branch has not moved, perhaps since the person has just committed. What that commit has taken along stays. */
async function takeFilesBack(place: Place, change: TreeChange, files: TreeChange): Promise<void> {
  const shadow = shadowOf(place);
  const head = (await headOf(shadow.cwd)) as string;
  const committed = await pathsBetween(shadow, change.from, head);
  const lacking = await pathsBetween(shadow, change.to, head);
  const taken = committed.filter((path) => !lacking.includes(path));
  const { tree } = await applyChange(shadow, { from: files.to, to: files.from }, files.to, taken);
  await restoreTree(place, { from: files.to, to: tree });
}

/** Moves the branch from one commit to another, and the index along with it. If it throws, both are as they were. */
export async function moveBranch(place: Place, change: TreeChange): Promise<void> {
  const shadow = shadowOf(place);
  const { cwd } = shadow;
  const [{ entries }, index] = await Promise.all([planIndex(shadow, change), stagedEntries(cwd)]);
  if ((await headOf(cwd)) !== change.from) throw new Error('the branch has moved meanwhile');
  await setStaged(cwd, entries, index);
  await tryGit(['update-index', '-q', '--refresh'], { cwd });
  try {
    await git(['update-ref', '-m', `ralph: loop ${place.id}`, 'HEAD', change.to, change.from], { cwd });
  } catch (error) {
    const committed = await entriesOf({ cwd }, await headOf(cwd));
    const untaken = entries.filter(({ path, blob }) => (committed.get(path)?.blob ?? '0'.repeat(blob.length)) !== blob);
    await setStaged(
      cwd,
      untaken.map(({ path, oldMode, oldBlob }) => ({ path, mode: oldMode, blob: oldBlob })),
      index,
    );
    throw error;
  }
}

const overlap = (paths: RawPath[]): Forwarded => ({ kind: 'overlap', files: [...new Set(paths)].map(readable) });

/** Where the person has changed nothing, there is nothing to merge, and the commit itself serves as the tree. */
async function withChange(shadow: Shadow, change: TreeChange, theirs: string): Promise<Merged> {
  if ((await pathsBetween(shadow, change.from, theirs)).length === 0) return { tree: change.to, conflicts: [] };
  return applyChange(writingToRepository(shadow), change, theirs);
}

async function planIndex(shadow: Shadow, change: TreeChange) {
  const staged = await withScratchIndex(shadow, { cwd: shadow.cwd }, (copy, file) => {
    const index = join((shadow.repository as Repository).gitDir, 'index');
    if (existsSync(index)) copyFileSync(index, file);
    return git(['write-tree'], copy);
  });
  const { tree, conflicts } = await withChange(shadow, change, staged);
  return { entries: await changesBetween(shadow, staged, tree, false), conflicts };
}

/** The merge is made on files as git would commit them, and the ends that it returns hold their very bytes. */
async function planFiles(shadow: Shadow, change: TreeChange, superseded: RawPath[]) {
  const { cwd } = shadow;
  const changes = await changesBetween(shadow, change.from, change.to, false);
  const paths = changes.filter(({ mode, oldMode }) => ![mode, oldMode].includes(SUBMODULE)).map(({ path }) => path);
  const from = await treeOfFiles(shadow, shadow, paths);
  const kept = paths.filter((path) => !superseded.includes(path));
  const present = await treeOfFiles(shadow, { cwd }, kept, change.from);
  const { tree, conflicts } = await withChange(shadow, change, present);
  const removed = new Set(changes.filter(({ status }) => status === 'D').map(({ path }) => path));
  const conflicting = new Set(conflicts);
  const written = paths.filter((path) => !removed.has(path) && !conflicting.has(path));
  return { from, to: await asCheckedOut(shadow, tree, written), conflicts };
}

/** These paths as they are on disk, alone or within the tree `start`. */
function treeOfFiles(shadow: Shadow, how: Invocation, paths: RawPath[], start?: string): Promise<string> {
  const present = new Set(paths.filter((path) => fileAt(how.cwd, path)));
  const absent = paths.filter((path) => !present.has(path));
  return withScratchIndex(shadow, how, async (index) => {
    if (start) {
      await git(['read-tree', start], index);
      await dropFiles(absent, index);
    }
    await addFiles([...present], index);
    return git(['write-tree'], index);
  });
}

/** A tree of these files after the repository's filters, as for line ends and Git LFS. */
async function asCheckedOut(shadow: Shadow, tree: string, paths: RawPath[]): Promise<string> {
  const folder = join(shadow.env.GIT_DIR, 'incoming');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  try {
    await withScratchIndex(shadow, { cwd: shadow.cwd }, async (index) => {
      await git(['read-tree', tree], index);
      await git(['checkout-index', `--prefix=${folder}/`, '-z', '--stdin'], { ...index, input: pathInput(paths) });
    });
    return await treeOfFiles(shadow, { cwd: folder, env: { ...shadow.env, GIT_WORK_TREE: folder } }, paths);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
