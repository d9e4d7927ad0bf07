// Moves the person's branch and files forward to a commit of a worker's or a worktree's.

import { sleep } from '../base/clock.js';
import { Refusal } from '../base/errors.js';
import type { Place } from '../base/locate.js';
import { type Forwarded, type ForwardOptions, moveForward } from '../git/move-forward.js';
import { checkedOut } from '../git/refs.js';
import { GitFailure } from '../git/run.js';
import type { Loop } from '../loop/loop.js';

const MOST_TRIES = 5;

/**
 * `home` is the loop's id with the person's folder. After a kill, the same call finishes the job and does nothing twice.
 * The person's own git, or their editor's, may hold the index for a moment, so it tries a few times.
 */
export async function landCommit(home: Place, commit: string, options?: ForwardOptions): Promise<Forwarded> {
  for (let tries = 1; ; tries++) {
    try {
      return await moveForward(home, commit, options);
    } catch (error) {
      if (!(error instanceof GitFailure) || tries === MOST_TRIES) throw error;
      await sleep(100 * 2 ** tries);
    }
  }
}

/** What follows a worker's attempt to land. */
export type AfterLanding = { kind: 'landed' } | { kind: 'merge-again' } | { kind: 'blocked'; files: string[] };

/** An overlap in a plan that the person has just edited is mended by merging, and needs nobody. */
export function afterLanding(result: Forwarded, hasPlanChanged: boolean): AfterLanding {
  if (result.kind === 'moved') return { kind: 'landed' };
  if (result.kind === 'diverged' || hasPlanChanged) return { kind: 'merge-again' };
  return { kind: 'blocked', files: result.files };
}

export function ensureOnBranch(loop: Loop): void {
  if (checkedOut(loop.folder) === loop.parallel?.branch) return;
  throw new Refusal(
    `Tasks land on ${landingBranchOf(loop)}, which is no longer checked out. Switch back to it, and resume.`,
  );
}

export const landingBranchOf = ({ parallel }: Loop): string => parallel?.branch.replace('refs/heads/', '') ?? '';
