// Commits what lies uncommitted in a worktree that is about to land.

import { Refusal } from '../../base/errors.js';
import { usefulEnd } from '../../base/text.js';
import { withHooks } from '../../checks/site.js';
import { peek } from '../../engine/end-iteration.js';
import { commitFiles } from '../../git/commit-files.js';
import { changesBetween } from '../../git/diff.js';
import { manifestOf } from '../../git/manifest.js';
import { missingObjects } from '../../git/objects.js';
import { statOf } from '../../git/paths.js';
import { followCommits } from '../../git/persons-index.js';
import { headOf } from '../../git/refs.js';
import type { RawPath } from '../../git/run.js';
import { readable, uncommittedIn } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { entriesOf } from '../../git/trees.js';
import { commitMessage } from '../../loop/commit-message.js';
import type { Loop } from '../../loop/loop.js';
import { CommitFilter } from '../../steps/left-out.js';
import { editedFiles } from '../../steps/persons-edits.js';
import { Authors } from '../../steps/whose.js';
import { tasksOf } from '../../work/plan/outline.js';
import { uncommittedPlan } from './plan.js';

/** `tip` is the commit that holds all of the loop's work. */
export async function commitLeftovers(loop: Loop): Promise<{ tip: string; notices: string[] }> {
  const shadow = shadowOf(loop);
  const { cwd } = shadow;
  const head = await headOf(cwd);
  const [isSetUp, plan, committed] = await Promise.all([
    untouchedSinceStart(loop),
    uncommittedPlan(loop),
    entriesOf(shadow, head),
  ]);
  const [filter, authors, others] = [new CommitFilter(loop), new Authors(loop), editedFiles(loop)];
  const isChecksOwn = (path: RawPath) => others.has(readable(path)) && authors.ranCheckOrSetup(authors.timeOf(path));
  const whole: RawPath[] = [];
  for (const path of await uncommittedIn(cwd)) {
    // A commit would only point into a repository that nobody else has.
    if (path === plan || isSetUp(path) || statOf(cwd, `${path}/.git`)) continue;
    if (committed.has(path) || !(isChecksOwn(path) || (await filter.staysOut(path)))) whole.push(path);
  }

  const tasks = tasksOf(loop).filter(({ status, given, commit }) => status === 'done' && !given && !commit);
  const refusal = await withHooks(loop, (how) =>
    commitFiles(loop, { whole, merged: [] }, commitMessage(loop, tasks), how),
  );
  const tip = (await headOf(cwd)) as string;
  await followCommits(shadow, head, tip, () => true);
  if (!refusal) return { tip, notices: filter.notices };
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
