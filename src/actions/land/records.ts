// Makes a loop's records outlast its worktree.
import { cpSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { type Place, recordsOf } from '../../base/locate.js';
import { privateFolderOf, privateRootsOf } from '../../base/private-folder.js';
import { firstFew } from '../../base/text.js';
import { peek } from '../../engine/end-iteration.js';
import { keepCheckpoint } from '../../git/checkpoints.js';
import { changesBetween } from '../../git/diff.js';
import { hideOwnFiles } from '../../git/ignore.js';
import { readable } from '../../git/run.js';
import { createShadow, shadowOf } from '../../git/shadow.js';
import { isOpen, type Loop, type Snapshot, update } from '../../loop/loop.js';
import { withoutQuestions } from '../../loop/questions.js';
import { cancel } from '../../loop/transitions.js';
import { registerFolder } from '../../store/catalogue.js';
import { record } from '../../store/journal.js';
import { endedFile } from '../../store/read.js';
import { updateLoop } from '../../store/write.js';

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
  createShadow(loop);
}

/** Keeps the worktree's last files, and returns a notice of what has changed there since it was `committed`. */
export async function keepLastFiles(loop: Loop, committed: Snapshot | null): Promise<string[]> {
  const last = await peek(loop);
  if (!last || !committed) return [];
  keepCheckpoint(loop, LANDED, last.tree);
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
