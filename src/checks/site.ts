// Where a command of the project runs: the loop's own folder, or a copy.

import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Place, treeOf } from '../base/locate.js';
import type { Running } from '../git/commit-files.js';
import { hooksFolderOf } from '../git/run.js';
import { worktreeOf } from '../git/worktree.js';
import { withoutLogins } from '../loop/agent-name.js';
import { type Loop, workerEnvironment } from '../loop/loop.js';
import { confinedHooks } from '../sandbox/confine.js';
import { type Policy, policyOf } from '../sandbox/policy.js';
import { buildCachesOfWorktree } from './build-caches.js';

export interface Site {
  folder: string;
  /** The lane whose own folder this is. It is told when a command runs there. */
  lane?: Place;
  /** Added to Ralph's own environment. A variable that is undefined is taken out. */
  env?: NodeJS.ProcessEnv;
  /** Missing where there is no sandbox. */
  policy?: Policy;
  /** Turns the project's own path, wherever a text names it, into the copy's. */
  relocate?(text: string): string;
  /** Ignored files that were too large to bring. */
  leftOut?: string[];
}

/** The loop's own folder, for its checks, its setup and its git hooks. */
export function siteOf(loop: Loop): Site {
  const { host, fallback, reviewer, escalate } = loop.settings;
  return {
    folder: loop.folder,
    lane: loop,
    policy: policyOf(loop),
    env: { ...variablesOf(loop), ...withoutLogins([host, ...fallback, reviewer, escalate]) },
  };
}

/** The agent gets these too. */
export function variablesOf(loop: Loop): Record<string, string> {
  const worktree = loop.worker ? resolve(loop.worker.home, loop.worker.top) : worktreeOf(loop);
  // Inside a sandbox, a cache that is shared with other projects cannot be written.
  const top = worktree ?? (loop.sandbox && treeOf(loop.folder));
  const caches = top && existsSync(top) ? buildCachesOfWorktree(loop, top) : {};
  return { ...workerEnvironment(loop), ...caches };
}

/** How to run a git command so that it runs the project's hooks, as the loop's checks are run. */
export async function withHooks<T>(loop: Loop, run: (how: Running) => Promise<T>): Promise<T> {
  const { env } = siteOf(loop);
  const policy = policyOf(loop, { commits: true });
  if (!policy) return run({ env, hooks: true });
  const hooks = confinedHooks(policy, await hooksFolderOf(loop.folder));
  try {
    return await run({ env, hooks });
  } finally {
    rmSync(hooks, { recursive: true, force: true });
  }
}
