// What a folder holds that is in no checkpoint and no commit. Installed packages and build output do not count.

import { join, posix } from 'node:path';
import { repositoryOf } from '../base/locate.js';
import { firstFew } from '../base/text.js';
import { hasUnpushedCommits } from '../git/branch.js';
import { changedInNested } from '../git/changed-files.js';
import { manifestOf } from '../git/manifest.js';
import { statOf, within } from '../git/paths.js';
import { type RawPath, readable, uncommittedIn } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { entriesOf } from '../git/trees.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { handMadeIn } from './ignored-files.js';
import { Authors } from './whose.js';

export interface Unkept {
  path: RawPath;
  why: 'ignored by git' | 'over 10 MB' | 'a repository of its own' | 'changes in a submodule';
  /** A tool of the agent's has made or changed it. */
  isAgents: boolean;
}

/** `files` must come from a thorough look. */
export async function unkeptIn(loop: Loop, files: Snapshot): Promise<Unkept[]> {
  const shadow = shadowOf(loop);
  const { ignored, leftOut } = manifestOf(shadow, files.tree);
  const authors = new Authors(loop);
  const named = authors.namedSince(0);
  const made = (path: RawPath, why: Unkept['why']) => ({
    path,
    why,
    isAgents: named.has(path) || authors.ranTool(authors.timeOf(path)),
  });

  const isIgnored = within(ignored);
  const byHand = handMadeIn(shadow.cwd, ignored).filter((path) => !authors.ranCheckOrSetup(authors.timeOf(path)));
  const written = [...named].filter((path) => isIgnored(path) && statOf(shadow.cwd, path) && !isInPackages(path));
  const unkept = [...new Set([...byHand, ...written])].map((path) => made(path, 'ignored by git'));
  if (!shadow.repository || leftOut.length === 0) return unkept;

  const uncommitted = new Set(await uncommittedIn(shadow.cwd));
  const atStart = await entriesOf(shadow, loop.work.base?.head ?? null);
  for (const [listed, omission] of leftOut) {
    const path = listed.replace(/\/$/, '');
    if (omission === 'large' && uncommitted.has(path) && !authors.ranCheckOrSetup(authors.timeOf(path))) {
      unkept.push(made(path, 'over 10 MB'));
    }
    if (omission !== 'repository') continue;
    const recorded = atStart.get(path)?.blob;
    const times = await timesOfOwnWork(shadow, join(shadow.cwd, readable(path)), recorded);
    if (times.every((time) => authors.ranCheckOrSetup(time))) continue;
    const why = recorded ? 'changes in a submodule' : 'a repository of its own';
    unkept.push({ path, why, isAgents: times.some((time) => authors.ranTool(time)) });
  }
  return unkept;
}

export const describeUnkept = (unkept: Unkept[]): string =>
  firstFew(
    unkept.map(({ path, why }) => `${readable(path)} (${why})`),
    10,
  ).join(', ');

/** When a repository inside the project got its uncommitted changes, and the commits that no remote has. */
async function timesOfOwnWork(
  shadow: Shadow,
  top: string,
  recorded: string | undefined,
): Promise<(number | undefined)[]> {
  const edited = (await changedInNested(shadow, top)).map(
    (path) => (statOf(top, path) ?? statOf(top, posix.dirname(path)))?.ctimeMs,
  );
  if (!(await hasUnpushedCommits(top, recorded))) return edited;
  return [...edited, statOf(repositoryOf(top)?.gitDir ?? top, 'logs/HEAD')?.ctimeMs];
}

const isInPackages = (path: RawPath): boolean => /(?:^|\/)(?:node_modules|\.?venv|\.claude)\//.test(path);
