// Takes the agent's commits off the branch, along with the files that they hold.

import type { Place } from '../base/locate.js';
import { contains } from './branch.js';
import { bundleCommits } from './checkpoints.js';
import type { TreeChange } from './merge-trees.js';
import { followCommits, type IsAgents } from './persons-index.js';
import { checkedOut, headOf } from './refs.js';
import { git, tryGit } from './run.js';
import { shadowOf } from './shadow.js';

/** Commits can leave their branch only if they were added on top of `base`, and no other branch, tag or remote has them. */
export async function canTakeBack(cwd: string, base: string, tip: string): Promise<boolean> {
  if (!(await contains(cwd, tip, base))) return false;
  const [first = tip] = (await git(['rev-list', '--reverse', `${base}..${tip}`], { cwd })).split('\n');
  const holders = await git(
    ['for-each-ref', '--format=%(refname)', '--contains', first, 'refs/heads', 'refs/remotes', 'refs/tags'],
    { cwd },
  );
  return holders.split('\n').every((ref) => ref === '' || ref === checkedOut(cwd));
}

/** Keeps the commits up to `from` in a bundle, and moves the branch back to `to`. It can be run again. */
export async function takeBackCommits(
  place: Place,
  name: string,
  { from, to }: TreeChange,
  isAgents: IsAgents,
): Promise<void> {
  const shadow = shadowOf(place);
  const { cwd } = shadow;
  if ((await headOf(cwd)) === from) {
    await bundleCommits(place, name, ['HEAD', `^${to}`]);
    await tryGit(['update-ref', '-m', 'ralph: set aside', 'HEAD', to, from], { cwd });
  }
  // If the person has committed meanwhile, the agent's commits stay below theirs.
  if ((await headOf(cwd)) === to) await followCommits(shadow, from, to, isAgents);
}
