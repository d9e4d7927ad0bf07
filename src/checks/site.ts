// Where a command of the project runs: the loop's own folder, or a copy.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Place } from '../base/locate.js';
import { worktreeOf } from '../git/worktree.js';
import { withoutLogins } from '../loop/agent-name.js';
import { type Loop, workerEnvironment } from '../loop/loop.js';
import { buildCachesOfWorktree } from './build-caches.js';

export interface Site {
  folder: string;
  /** The lane whose own folder this is. It is told when a command runs there. */
  lane?: Place;
  /** Added to Ralph's own environment. A variable that is undefined is taken out. */
  env?: NodeJS.ProcessEnv;
  /** Turns the project's own path, wherever a text names it, into the copy's. */
  relocate?(text: string): string;
  /** Ignored files that were too large to bring. */
  leftOut?: string[];
}

/** The loop's own folder, for its checks, its setup and its git hooks. */
export function siteOf(loop: Loop): Site {
  const { host, fallback, reviewer } = loop.settings;
  return {
    folder: loop.folder,
    lane: loop,
    env: { ...variablesOf(loop), ...withoutLogins([host, ...fallback, reviewer]) },
  };
}

/** The agent gets these too. */
export function variablesOf(loop: Loop): Record<string, string> {
  const top = loop.worker ? resolve(loop.worker.home, loop.worker.top) : worktreeOf(loop);
  const caches = top && existsSync(top) ? buildCachesOfWorktree(loop, top) : {};
  return { ...workerEnvironment(loop), ...caches };
}
