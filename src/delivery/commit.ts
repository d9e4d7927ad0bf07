// The files that passed the gates become the tip of the loop's branch.

import { commitAll, currentBranch, hasUncommitted } from '../git/branch.js';
import { isClean } from '../git/run.js';
import { deliveryOf, deliveryState } from '../github/delivery-state.js';
import { hostNamed } from '../hosts/list.js';
import type { Failed } from '../loop/gate.js';
import { type GateContext, retry } from '../loop/gate.js';
import { hasRunner, type Loop } from '../loop/loop.js';
import { commitFailed } from '../steps/commit.js';
import { pullTitle } from './description.js';

/** Returns what the agent must do first, if anything. */
export async function ensureCommitted(context: GateContext): Promise<Failed | undefined> {
  const { folder } = context.loop;
  const { branch } = deliveryOf(context.loop);
  // A worker is on no branch: its commits land on the loop's.
  if (!context.loop.worker && (await currentBranch(folder)) !== branch) {
    return retry(
      'on the wrong branch',
      `Not done: the work must be on the branch ${branch}. Switch back to it, with your changes.`,
    );
  }
  const judged = await context.snapshot();
  const uncommitted = (await hasUncommitted(folder)) && (await commit(context));
  if (uncommitted) return uncommitted;
  const committed = await context.snapshot(true);
  if (committed?.content === judged?.content && (await isClean(folder))) return undefined;
  return retry(
    'files changed after the gates had passed',
    'Files changed after the gates had passed, perhaps through a git hook. Look them over, then finish again.',
  );
}

async function commit(context: GateContext): Promise<Failed | undefined> {
  const { loop } = context;
  if (await isAgentsTurn(loop)) {
    const request = 'The gates pass. Commit all your work now, without pushing, then finish again.';
    return {
      ...retry('the work is not committed', request),
      changes: deliveryState.set(loop, { asked_to_commit: true }),
    };
  }
  context.ensureWanted();
  const message = `${pullTitle(context)}\n\nRalph loop ${loop.id}, iteration ${loop.iteration}.\n`;
  const obstacle = await commitAll(loop.folder, message);
  return obstacle ? commitFailed(obstacle) : undefined;
}

/** The agent gets one chance to commit in its own words, where its host lets it and an iteration is left. */
async function isAgentsTurn(loop: Loop): Promise<boolean> {
  const isLastIteration = loop.iteration === loop.settings.max_iterations;
  if (hasRunner(loop) || isLastIteration || deliveryOf(loop).asked_to_commit) return false;
  return (await hostNamed(loop.settings.host)).agentCommits;
}
