// Edits made while a loop was stopped are the person's, and delivery would publish them with the agent's.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { repositoryOf } from '../base/locate.js';
import { firstFew } from '../base/text.js';
import { peek } from '../engine/observe.js';
import { changesBetween } from '../git/diff.js';
import { statOf } from '../git/paths.js';
import { type RawPath, readable, uncommittedIn } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { isCutShort, type Loop, latestSnapshot } from '../loop/loop.js';

/** Refuses edits that are surely the person's, and returns a notice of those that may be. */
export async function checkPersonsEdits(loop: Loop, stoppedAt: number): Promise<string[]> {
  const before = latestSnapshot(loop);
  // A parallel loop delivers from a worktree, which holds none of them.
  if (loop.parallel) return [];
  if (loop.settings.deliver === 'edit-only' || !before?.head || loop.work.move) return [];
  const shadow = shadowOf(loop);
  const uncommitted = new Set(await uncommittedIn(loop.folder));
  if (uncommitted.size === 0) return [];
  const since = await changesBetween(shadow, before.tree, (await peek(loop))?.tree ?? before.tree, false);
  const changes = since.filter(({ path }) => uncommitted.has(path));
  const names = (some: typeof changes) =>
    firstFew(
      some.map(({ path }) => readable(path)),
      10,
    ).join(', ');

  const own = changes.filter(({ path }) => isPersonsEdit(loop, path, stoppedAt));
  if (own.length > 0) {
    throw new Refusal(
      `Files were edited while the loop was stopped, and its pull request would publish that: ${names(own)}. Commit what should go in, stash the rest, and resume.`,
    );
  }
  return changes.length > 0 ? [`Taken as the agent's work, for the pull request: ${names(changes)}`] : [];
}

/** An iteration that was cut short has left changes of the agent's, and only their times tell them apart. */
export function isPersonsEdit(loop: Loop, path: RawPath, stoppedAt: number): boolean {
  return !isCutShort(loop) || (statOf(shadowOf(loop).cwd, path)?.ctimeMs ?? 0) > stoppedAt;
}

/** The same for a commit. Git's log of HEAD has the time of the last one, to less than a second. */
export function isPersonsCommit(loop: Loop, stoppedAt: number): boolean {
  if (stoppedAt === Infinity) return false;
  const gitDir = repositoryOf(loop.folder)?.gitDir;
  const log = gitDir && statSync(join(gitDir, 'logs', 'HEAD'), { throwIfNoEntry: false });
  return !isCutShort(loop) || !log || log.mtimeMs > stoppedAt;
}
