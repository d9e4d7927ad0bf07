// Commits what lies uncommitted in a loop's worktree, on the worktree's own branch.

import { Refusal } from '../../base/errors.js';
import { usefulEnd } from '../../base/text.js';
import { peek } from '../../engine/observe.js';
import { commitFiles } from '../../git/commit-files.js';
import { changesBetween } from '../../git/diff.js';
import { manifestOf } from '../../git/manifest.js';
import { missingObjects } from '../../git/objects.js';
import { statOf } from '../../git/paths.js';
import { headOf } from '../../git/refs.js';
import { type RawPath, readable, uncommittedIn } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { commitMessage } from '../../loop/commit-message.js';
import type { Loop } from '../../loop/loop.js';
import { tasksOf } from '../../work/plan/outline.js';
import { uncommittedPlan } from './plan.js';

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
