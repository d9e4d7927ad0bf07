// Makes a loop's records outlast its worktree.
import { cpSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { type Place, recordsOf } from '../../base/locate.js';
import { privateFolderOf, privateRootsOf } from '../../base/private-folder.js';
import { firstFew, usefulEnd } from '../../base/text.js';
import { peek } from '../../engine/end-iteration.js';
import { keepCheckpoint } from '../../git/checkpoints.js';
import { commitFiles } from '../../git/commit-files.js';
import { changesBetween } from '../../git/diff.js';
import { hideOwnFiles } from '../../git/ignore.js';
import { manifestOf } from '../../git/manifest.js';
import { missingObjects } from '../../git/objects.js';
import { statOf } from '../../git/paths.js';
import { headOf } from '../../git/refs.js';
import { type RawPath, readable, uncommittedIn } from '../../git/run.js';
import { createShadow, shadowOf } from '../../git/shadow.js';
import { commitMessage } from '../../loop/commit-message.js';
import { isOpen, type Loop, type Snapshot, update } from '../../loop/loop.js';
import { withoutQuestions } from '../../loop/questions.js';
import { cancel } from '../../loop/transitions.js';
import { registerFolder } from '../../store/catalogue.js';
import { record } from '../../store/journal.js';
import { endedFile } from '../../store/read.js';
import { updateLoop } from '../../store/write.js';
import { tasksOf } from '../../work/plan/outline.js';
import { uncommittedPlan } from './plan.js';

const LANDED = 'landed';

/** Format version 1 kept the private folder in the worktree's own git folder, which goes with the worktree. */
export function sharePrivateFolder(loop: Loop): void {
  const { dir, repository } = privateFolderOf(loop);
  const [root] = privateRootsOf(repository);
  if (!root) return;
  if (dir !== join(root, loop.id)) {
    mkdirSync(root, { recursive: true });
    renameSync(dir, join(root, loop.id));
  }
  // The shadow finds the repository by a relative path.
  createShadow(loop, loop.settings.checkpoints);
}

/** Keeps the worktree's last files, and returns a notice of what has changed there since it was `committed`. */
export async function keepLastFiles(loop: Loop, committed: Snapshot | null): Promise<string[]> {
  const last = await peek(loop);
  if (!last || !committed) return [];
  await keepCheckpoint(loop, LANDED, last.tree);
  const late = await changesBetween(shadowOf(loop), committed.tree, last.tree, false);
  if (late.length === 0) return [];
  const { tree } = committed;
  record(loop, [{ type: 'move', iteration: loop.iteration, name: LANDED, from: last.tree, to: tree, tree }]);
  const paths = late.map(({ path }) => readable(path));
  return [
    `Changed in the worktree as the checks ran, and not landed: ${firstFew(paths, 10).join(', ')}. To see that: ralph diff ${loop.id} ${LANDED}`,
  ];
}

/** Ends the loop if it is open, and copies its logs to the person's folder. */
export async function closeRecords(loop: Loop, home: Place, detail: string): Promise<Loop> {
  record(loop, [{ type: 'note', iteration: loop.iteration, text: detail }]);
  const closed = updateLoop(loop, (now) => {
    const ended = isOpen(now) ? cancel(now, detail, 'person') : now;
    return update(
      withoutQuestions(ended, () => true),
      { detail, owner: { process: null }, work: { landed: true } },
    );
  });
  // With no state file beside them, the store takes these for the records of a loop whose own folder is gone.
  cpSync(recordsOf(loop), recordsOf(home), { recursive: true, filter: (file) => file !== endedFile(loop) });
  await hideOwnFiles(home.folder);
  registerFolder(home.folder);
  return closed;
}

/** Returns the commit that holds all of the loop's work. */
export async function commitLeftovers(loop: Loop): Promise<string> {
  const { cwd } = shadowOf(loop);
  const uncommitted = await uncommittedIn(cwd);
  const repository = uncommitted.find((path) => statOf(cwd, `${path}/.git`));
  if (repository) {
    throw new Refusal(
      `Not landed: ${readable(repository)} in ${cwd} is a repository of its own, and would be lost. Move it, or delete its .git. Then: ralph land ${loop.id}`,
    );
  }
  const [isSetUp, plan] = await Promise.all([untouchedSinceStart(loop), uncommittedPlan(loop)]);
  const whole = uncommitted.filter((path) => path !== plan && !isSetUp(path));
  const tasks = tasksOf(loop).filter(({ status, given, commit }) => status === 'done' && !given && !commit);
  const refusal = await commitFiles(loop, { whole, merged: [] }, commitMessage(loop, tasks));
  if (!refusal) return (await headOf(cwd)) as string;
  throw new Refusal(
    `Not landed: the work in ${cwd} could not be committed.\n${usefulEnd(refusal).trim()}\nMend that there. Then, here: ralph land ${loop.id}`,
  );
}

/** What --setup has made or changed is uncommitted too, but is no part of the loop's work. */
async function untouchedSinceStart(loop: Loop): Promise<(path: RawPath) => boolean> {
  const { base } = loop.work;
  const present = await peek(loop);
  const shadow = shadowOf(loop);
  if (!base?.head || !present?.head) return () => false;
  // After a prune, the files of the start may be gone.
  if ((await missingObjects(shadow, [base.tree])).size > 0) return () => false;
  const changes = await Promise.all([
    changesBetween(shadow, base.tree, present.tree, false),
    changesBetween(shadow, base.head, present.head, false),
  ]);
  // A snapshot cannot tell whether a file that it leaves out has changed.
  const unknown = manifestOf(shadow, present.tree).leftOut.map(([path]) => path);
  const touched = new Set([...changes.flat().map(({ path }) => path), ...unknown]);
  return (path) => !touched.has(path);
}
