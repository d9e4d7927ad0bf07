// Brings the result of a loop in a worktree onto the person's branch. Each step can be made again after a kill.

import { join, relative } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { type Place, type Repository, repositoryOf, treeOf } from '../../base/locate.js';
import { withLockAsync } from '../../base/lock.js';
import { firstFew, plural } from '../../base/text.js';
import { peek } from '../../engine/end-iteration.js';
import { changedSince, contains, currentBranch, ensureAtRest } from '../../git/branch.js';
import { mergeCommits, missingIdentity, newCommit } from '../../git/commit.js';
import type { Forwarded } from '../../git/move-forward.js';
import { headOf } from '../../git/refs.js';
import { readable } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { branchOf, originOf, removeWorktree, worktreeOf } from '../../git/worktree.js';
import { openFindings } from '../../guard/state.js';
import { type Loop, type Snapshot, titleOf, update } from '../../loop/loop.js';
import { settingsIn } from '../../loop/options.js';
import { requirePerson } from '../../loop/trust.js';
import { landCommit } from '../../steps/land.js';
import { describeUnkept, unkeptIn } from '../../steps/unkept.js';
import { readLoop } from '../../store/read.js';
import type { Request } from '../control.js';
import { ensureIdle, ownershipLockOf } from '../ownership.js';
import { selectLoop } from '../select.js';
import { checkResult } from './checks.js';
import { bringPlanBack, commitLeftovers, supersededPlan } from './leftovers.js';
import { closeRecords, keepLastFiles, sharePrivateFolder } from './records.js';

export interface Landed {
  loop: Loop;
  branch: string;
  commit: string;
  files: string[];
  /** How many checks the result has passed. */
  checks: number;
  notices: string[];
}

export async function land({ caller, wanted, given }: Request): Promise<Landed> {
  requirePerson(caller, 'land');
  const { loop } = selectLoop(caller, wanted, 'land');
  if (loop.removed_folder) throw await afterRemoval(loop, loop.removed_folder);
  const worktree = worktreeOf(loop);
  if (!worktree) throw new Refusal(`Loop ${titleOf(loop)} has no worktree: its work is in ${loop.folder} already.`);
  const home = { id: loop.id, folder: join(treeOf(caller.folder), relative(worktree, loop.folder)) };
  const { branch, head } = await ensureReady(loop, worktree, treeOf(caller.folder));

  sharePrivateFolder(loop);
  const { tip, notices: leftOut } = await commitLeftovers(loop);
  const committed = await peek(loop);
  const commit = await merged(loop, { branch, head }, tip);
  const superseded = await supersededPlan(loop, home);
  ensureMoved(loop, branch, await landCommit(home, commit, { superseded, dryRun: true }));
  const checked = update(loop, { settings: settingsIn(given) });
  const checks = commit === head ? 0 : await checkResult(checked, { branch, tip, commit });

  // While the lock is held, no loop can start or resume in either folder.
  return withLockAsync(ownershipLockOf(loop), async () => {
    await ensureUnchanged(loop, home, branch, tip);
    ensureMoved(loop, branch, await landCommit(home, commit, { superseded }));
    const unkept = committed ? await unkeptIn(loop, (await peek(loop)) as Snapshot) : [];
    const notices = [...leftOut, ...(await bringPlanBack(loop, home)), ...(await keepLastFiles(loop, committed))];
    const closed = await closeRecords(loop, home, `Landed on ${branch} as ${commit.slice(0, 7)}.`);
    if (unkept.length === 0) await removeWorktree(treeOf(home.folder), worktree, loop.id);
    const stays = `The worktree ${worktree} stays, since only it has ${describeUnkept(unkept)}. Move that out or delete it, and then: ralph land ${loop.id}`;
    notices.push(unkept.length > 0 ? stays : `The worktree is removed. Its records stay: ralph report ${loop.id}`);
    return { loop: closed, branch, commit, files: await changedSince(caller.folder, head, commit), checks, notices };
  });
}

interface Target {
  branch: string;
  head: string;
}

async function ensureReady(loop: Loop, worktree: string, top: string): Promise<Target> {
  if (top === worktree) throw new Refusal(`That removes this worktree. Type it in your own folder, ${originOf(loop)}.`);
  for (const folder of [worktree, top]) {
    ensureIdle(folder);
    await ensureAtRest(repositoryOf(folder) as Repository);
  }
  if (loop.work.step)
    throw new Refusal(`Loop ${titleOf(loop)} was stopped as it moved files. First: ralph resume ${loop.id}`);
  ensureNoFindings(loop);
  const [branch, head, problem] = await Promise.all([currentBranch(top), headOf(top), missingIdentity(top)]);
  if (!branch || !head) throw new Refusal('You are on no branch with a commit. Choose one with: git switch BRANCH');
  if (problem) throw new Refusal(problem);
  return { branch, head };
}

function ensureNoFindings(loop: Loop): void {
  const findings = openFindings(loop);
  if (findings.length === 0) return;
  throw new Refusal(
    `Not landed: loop ${titleOf(loop)} has ${plural(findings.length, 'finding')} for you to look at. See: ralph status ${loop.id}\n` +
      `If the work is right, clear the findings with ralph approve ${loop.id}. Then: ralph land ${loop.id}`,
  );
}

/** The commit that the branch should move to. */
async function merged(loop: Loop, { branch, head }: Target, tip: string): Promise<string> {
  if (await contains(loop.folder, head, tip)) return head;
  if (await contains(loop.folder, tip, head)) return tip;
  const { tree, conflicts } = await mergeCommits(shadowOf(loop), head, tip);
  if (conflicts.length === 0) return newCommit(loop.folder, tree, [head, tip], `Merge branch '${branchOf(loop.id)}'\n`);
  throw new Refusal(
    `Not landed, and ${branch} is as it was. It conflicts with the loop's work in: ${listed(conflicts.map(readable))}\n` +
      `In ${loop.folder}, type git merge ${branch}, resolve that and commit. Then, here: ralph land ${loop.id}`,
  );
}

function ensureMoved({ id }: Loop, branch: string, result: Forwarded): void {
  if (result.kind === 'moved') return;
  if (result.kind === 'diverged')
    throw new Refusal(`Not landed: ${branch} has moved meanwhile. Type: ralph land ${id}`);
  throw new Refusal(
    `Not landed, and ${branch} is as it was. Your uncommitted work overlaps with the loop's in: ${listed(result.files)}\n` +
      `Commit it, move it away or type git stash --include-untracked. Then: ralph land ${id}`,
  );
}

async function ensureUnchanged(loop: Loop, home: Place, branch: string, tip: string): Promise<void> {
  for (const { folder } of [loop, home]) ensureIdle(folder);
  const hasWorked = readLoop(loop).owner.handed_at !== loop.owner.handed_at || (await headOf(loop.folder)) !== tip;
  if (!hasWorked && (await currentBranch(treeOf(home.folder))) === branch) return;
  throw new Refusal(`Not landed: the worktree or your branch changed as the checks ran. Type: ralph land ${loop.id}`);
}

/** A landing that was killed may have left the worktree's remains. */
async function afterRemoval(loop: Loop, folder: string): Promise<Refusal> {
  const worktree = worktreeOf({ id: loop.id, folder });
  if (worktree && loop.work.landed) await removeWorktree(treeOf(loop.folder), worktree, loop.id);
  const title = `Loop ${titleOf(loop)}`;
  if (loop.work.landed) return new Refusal(`${title} has landed already.`);
  return new Refusal(`${title} worked in ${folder}, which is gone. Its work is in: ralph diff ${loop.id}`);
}

const listed = (files: string[]): string => firstFew(files, 20).join(', ');
