// Edits made while a loop was stopped are the person's, and delivery would publish them with the agent's.

import { Refusal } from '../base/errors.js';
import { firstFew } from '../base/text.js';
import { peek } from '../engine/end-iteration.js';
import { changesBetween } from '../git/diff.js';
import { readable, uncommittedIn } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { type Loop, latestSnapshot } from '../loop/loop.js';
import { isPersonsEdit } from '../steps/persons-edits.js';

/** Refuses edits that are surely the person's, and returns a notice of those that may be. */
export async function checkPersonsEdits(loop: Loop, stoppedAt: number): Promise<string[]> {
  const before = latestSnapshot(loop);
  // A parallel loop delivers from a worktree, which holds none of them.
  if (loop.parallel) return [];
  if (loop.settings.deliver === 'edit-only' || !before?.head || loop.work.step) return [];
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
