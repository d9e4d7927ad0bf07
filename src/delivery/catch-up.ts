import { bullets } from '../base/text.js';
import { beginMerge, contains, currentBranch, fetchBranch, treeOfCommit } from '../git/branch.js';
import { deliveryOf } from '../github/delivery-state.js';
import { protectFiles } from '../guard/protected.js';
import { blocked, type GateContext, retry, type Verdict, wait } from '../loop/gate.js';
import { asSpan } from '../store/activity.js';

/** Ralph begins the merge from the base branch itself, since a sandboxed agent can neither fetch nor merge. */
export async function catchUp(context: GateContext, how: 'conflicts with' | 'is behind'): Promise<Verdict> {
  const { folder } = context.loop;
  const { remote, fork, base, branch } = deliveryOf(context.loop);
  // The person may have switched to other work during the wait. A worker is on no branch.
  if (!context.loop.worker && (await currentBranch(folder)) !== branch) {
    return blocked(`The pull request ${how} ${base}, but ${branch} is not checked out. Switch back to it, and resume.`);
  }
  const baseRemote = fork?.upstream ?? remote;
  const tip = await fetchBranch(folder, baseRemote, base);
  if (await contains(folder, 'HEAD', tip)) return wait(`GitHub to see that the branch is up to date with ${base}`);
  const conflicts = await asSpan(context.loop, 'tool', () => beginMerge(folder, tip));
  await compareWith(context, tip);
  const task =
    conflicts.length > 0
      ? `Resolve the conflicts in these files:\n${bullets(conflicts, 50)}`
      : 'Check that the result still works.';
  return retry(
    `the branch ${how} ${base}`,
    `Not done: the branch ${how} ${base}, so Ralph has begun merging ${baseRemote}/${base} into it. ${task}`,
  );
}

/** What came in from the base branch is not the agent's doing, so the gates now compare with that. */
async function compareWith(context: GateContext, commit: string): Promise<void> {
  const { loop } = context;
  if (loop.work.base) {
    const tree = await treeOfCommit(loop.folder, commit);
    context.remember({ work: { base: { ...loop.work.base, head: commit, tree } } });
  }
  if (loop.settings.protect.length > 0) protectFiles(loop);
}
