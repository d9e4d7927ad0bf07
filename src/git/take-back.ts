// Takes commits and staged changes back along with the files that they hold.
import type { Place } from '../base/locate.js';
import { contains } from './branch.js';
import { refOf } from './checkpoints.js';
import { unstage } from './commit-files.js';
import { changesBetween } from './diff.js';
import type { TreeChange } from './merge-trees.js';
import { checkedOut, headOf } from './refs.js';
import { git, gitFields } from './run.js';
import { NO_HOOKS, shadowOf } from './shadow.js';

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

/** Keeps the commits up to `from` under a ref, and moves the branch back to `to`. It can be run again. */
export async function takeBackCommits(place: Place, name: string, { from, to }: TreeChange): Promise<void> {
  const { cwd } = shadowOf(place);
  await git([...NO_HOOKS, 'update-ref', commitsRefOf(place, name), from], { cwd });
  if ((await headOf(cwd)) === from)
    await git([...NO_HOOKS, 'update-ref', '-m', 'ralph: set aside', 'HEAD', to, from], { cwd });
  await unstage(cwd, await gitFields(['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to], { cwd }));
}

export const commitsRefOf = (place: Place, name: string): string => refOf(place, `${name}-commits`);

/** Unstages what was staged just as the restore has removed it. Anything else in the index may be the person's. */
export async function unstageRestored(place: Place, { from, to }: TreeChange): Promise<void> {
  const shadow = shadowOf(place);
  if (!shadow.repository) return;
  const staged = new Set(await gitFields(['ls-files', '-z', '--stage'], { cwd: shadow.cwd }));
  const restored = await changesBetween(shadow, from, to, false);
  const stale = restored.filter(({ oldMode, oldBlob, path }) => staged.has(`${oldMode} ${oldBlob} 0\t${path}`));
  await unstage(
    shadow.cwd,
    stale.map(({ path }) => path),
  );
}
