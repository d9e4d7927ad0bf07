// Commits what lies uncommitted in a worktree that is about to land.

import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { type Place, recordsOf } from '../../base/locate.js';
import { usefulEnd } from '../../base/text.js';
import { withHooks } from '../../checks/site.js';
import { peek } from '../../engine/end-iteration.js';
import { commitFiles } from '../../git/commit-files.js';
import { changesBetween, readBlobs } from '../../git/diff.js';
import { manifestOf } from '../../git/manifest.js';
import { missingObjects } from '../../git/objects.js';
import { statOf } from '../../git/paths.js';
import { followCommits } from '../../git/persons-index.js';
import { headOf } from '../../git/refs.js';
import { type RawPath, readable, uncommittedIn } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { entriesOf } from '../../git/trees.js';
import { commitMessage } from '../../loop/commit-message.js';
import type { Loop } from '../../loop/loop.js';
import { CommitFilter } from '../../steps/left-out.js';
import { editedFiles } from '../../steps/persons-edits.js';
import { Authors } from '../../steps/whose.js';
import { ownFilesOf } from '../../work/list.js';
import { tasksOf } from '../../work/plan/outline.js';
import { planFileOf, tryPlanOf } from '../../work/plan/read.js';
import { markTasks } from '../../work/plan/rewind.js';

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

// A worktree gets a copy of a plan that the person has not committed. Landing leaves that plan uncommitted, and brings
// its marks back.

/** The plan's path, if the loop began with a version that no commit held. */
async function uncommittedPlan(loop: Loop): Promise<RawPath | undefined> {
  const path = pathOfPlan(loop);
  const { base } = loop.work;
  if (!path || !base?.head) return undefined;
  const [copied, committed] = await Promise.all([base.tree, base.head].map((tree) => textIn(loop, tree, path)));
  return copied && copied === committed ? undefined : path;
}

/** If the agent has committed the copy, that takes the place of the person's plan, unless they have edited it since. */
export async function supersededPlan(loop: Loop, home: Place): Promise<RawPath[]> {
  const path = await uncommittedPlan(loop);
  if (!path || !(await isAsCopied(loop, home, path))) return [];
  return (await uncommittedIn(loop.folder)).includes(path) ? [] : [path];
}

/** Returns notices. */
export async function bringPlanBack(loop: Loop, home: Place): Promise<string[]> {
  const path = await uncommittedPlan(loop);
  const file = planFileOf(loop);
  if (!path || !existsSync(join(loop.folder, file))) return [];
  if (await isAsCopied(loop, home, path)) {
    copyFileSync(join(loop.folder, file), join(home.folder, file));
    return [];
  }
  const atHome = { ...loop, folder: home.folder };
  if (textAt(home, file) === textAt(loop, file)) return [];
  const name = `plan-${basename(file)}`;
  copyFileSync(join(loop.folder, file), recordsOf(loop, name));
  const copy = `The agent's copy of the plan is ${recordsOf(home, name)}`;
  if (tryPlanOf(atHome) instanceof Refusal) return [copy];
  const done = tasksOf(loop).filter(({ status, given }) => status === 'done' && !given);
  markTasks(atHome, done, true);
  return [`The finished tasks are marked in your ${file}. ${copy}`];
}

function pathOfPlan(loop: Loop): RawPath | undefined {
  const { plan } = loop.settings;
  return plan && !isAbsolute(plan) ? ownFilesOf(loop)[0] : undefined;
}

async function isAsCopied(loop: Loop, home: Place, path: RawPath): Promise<boolean> {
  const copied = await textIn(loop, loop.work.base?.tree ?? '', path);
  return copied !== '' && copied === textAt(home, planFileOf(loop));
}

async function textIn(loop: Loop, tree: string, path: RawPath): Promise<string> {
  const name = `${tree}:${readable(path)}`;
  return comparable((await readBlobs(shadowOf(loop), [name])).get(name));
}

function textAt({ folder }: Place, file: string): string {
  return existsSync(join(folder, file)) ? comparable(readFileSync(join(folder, file))) : '';
}

/** Git may convert line ends as it commits. */
const comparable = (bytes: Buffer | undefined): string => bytes?.toString('latin1').replaceAll('\r\n', '\n') ?? '';
