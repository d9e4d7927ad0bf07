// Where a command of the project runs: the loop's own folder, or a copy.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { worktreeOf } from '../git/worktree.js';
import { type Loop, workerEnvironment } from '../loop/loop.js';
import { buildCachesOfWorktree } from './build-caches.js';

export interface Site {
  folder: string;
  /** Added to Ralph's own environment. */
  env?: NodeJS.ProcessEnv;
  /** Turns the project's own path, wherever a text names it, into the copy's. */
  relocate?(text: string): string;
  /** Ignored files that were too large to bring. */
  leftOut?: string[];
}

/** The loop's own folder. Its agent, its setup and its checks all get these variables. */
export function siteOf(loop: Loop): { folder: string; env: Record<string, string> } {
  const top = loop.worker ? resolve(loop.worker.home, loop.worker.top) : worktreeOf(loop);
  const caches = top && existsSync(top) ? buildCachesOfWorktree(loop, top) : {};
  return { folder: loop.folder, env: { ...workerEnvironment(loop), ...caches } };
}
