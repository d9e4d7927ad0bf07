// The files that passed the gates become the tip of the loop's branch.

import { bullets, firstFew } from '../base/text.js';
import { currentBranch, isMerging, resolveMerge } from '../git/branch.js';
import { gitCommit, type Running } from '../git/commit-files.js';
import { pathsBetween } from '../git/diff.js';
import { type RawPath, uncommittedIn } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { entriesOf } from '../git/trees.js';
import { deliveryOf, deliveryState } from '../github/delivery-state.js';
import { hostNamed } from '../hosts/list.js';
import { type Failed, fail, type GateContext } from '../loop/gate.js';
import { hasRunner, type Loop, type Snapshot } from '../loop/loop.js';
import { commitFailed, commitWork, runningHooks } from '../steps/commit.js';
import { withKept } from '../steps/good.js';
import { CommitFilter, type LeftOut, unpublishable } from '../steps/left-out.js';
import { pullTitle } from './description.js';

/** Returns what the agent must do first, if anything. */
export async function ensureCommitted(context: GateContext): Promise<Failed | undefined> {
  const { folder } = context.loop;
  const { branch } = deliveryOf(context.loop);
  // A worker is on no branch: its commits land on the loop's.
  if (!context.loop.worker && (await currentBranch(folder)) !== branch) {
    return fail(
      'on the wrong branch',
      `Not done: the work must be on the branch ${branch}. Switch back to it, with your changes.`,
    );
  }
  const paths = await uncommittedWork(context);
  const obstacle = (paths.length > 0 || isMerging(folder)) && (await commit(context, paths));
  if (obstacle) return obstacle;

  const files = (await context.snapshot(true)) as Snapshot;
  const leaks = await unpublishable(context.loop, files.head as string);
  if (leaks.length > 0) return refuseLeaks(context.loop, leaks);
  if (!context.loop.worker) context.remember((now) => withKept(now, files, []));
  return undefined;
}

/** The files of the work that no commit holds as they are, and that one may. */
async function uncommittedWork(context: GateContext): Promise<RawPath[]> {
  const files = (await context.snapshot()) as Snapshot;
  const { loop, start } = context;
  const uncommitted = new Set(await uncommittedIn(loop.folder));
  const changed = await pathsBetween(shadowOf(loop), (start as Snapshot).tree, files.tree);
  const committed = await entriesOf(shadowOf(loop), files.head);
  const filter = new CommitFilter(loop);
  const paths: RawPath[] = [];
  for (const path of changed.filter((each) => uncommitted.has(each))) {
    if (committed.has(path) || !(await filter.staysOut(path))) paths.push(path);
  }
  if (paths.length === 0) for (const notice of filter.notices) context.tell(notice);
  return paths;
}

function refuseLeaks(loop: Loop, leaks: LeftOut[]): Failed {
  const published = deliveryOf(loop).pushed?.commit ?? loop.work.base?.head;
  const names = leaks.map(({ name, why }) => `${name} (${why})`);
  return fail(
    `the commits hold what must not be published: ${firstFew(names, 3).join(', ')}`,
    `Not done: your commits hold what must not be published:\n${bullets(names)}\nRun git reset ${published}, which keeps the files, and commit anew without that.`,
  );
}

async function commit(context: GateContext, paths: RawPath[]): Promise<Failed | undefined> {
  const { loop } = context;
  if (isAgentsTurn(loop)) {
    const request = 'The gates pass. Commit your own work now, and no other file, without pushing, then finish again.';
    return {
      ...fail('the work is not committed', request),
      changes: deliveryState.set(loop, { asked_to_commit: true }),
    };
  }
  context.ensureWanted();
  const message = `${pullTitle(context)}\n\nRalph loop ${loop.id}, iteration ${loop.iteration}.\n`;
  if (isMerging(loop.folder)) {
    const { cwd } = shadowOf(loop);
    const commitMerge = (how: Running) => gitCommit(message, { cwd, ...how });
    const obstacle = (await resolveMerge(cwd, paths)) ?? (await runningHooks(context, commitMerge));
    return obstacle ? commitFailed(obstacle) : undefined;
  }
  const committed = await commitWork(context, message, []);
  if (committed.kind === 'fail') return committed;
  if (!committed.isReworked) return undefined;
  return fail(
    'files changed after the gates had passed',
    'Files changed after the gates had passed, perhaps through a git hook. Look them over, then finish again.',
  );
}

/** The agent gets one chance to commit in its own words, where its host lets it and an iteration is left. */
function isAgentsTurn(loop: Loop): boolean {
  const isLastIteration = loop.iteration === loop.settings.max_iterations;
  if (hasRunner(loop) || isLastIteration || deliveryOf(loop).asked_to_commit) return false;
  return hostNamed(loop.settings.host).agentCommits;
}
