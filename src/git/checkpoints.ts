// A checkpoint is a ref to a tree, not to a commit, so that it stays out of `git log --all`.
import type { Place } from '../base/locate.js';
import { repositoryOf } from '../base/locate.js';
import { git } from './run.js';
import { NO_HOOKS, shadowOf } from './shadow.js';

export async function keepCheckpoint(place: Place, name: string | number, tree: string): Promise<void> {
  const { shared, cwd } = shadowOf(place);
  if (!shared) return;
  await git([...NO_HOOKS, 'update-ref', `refs/ralph/${place.id}/${name}`, tree], { cwd });
}

export async function dropCheckpoints({ id, folder: cwd }: Place): Promise<void> {
  if (!repositoryOf(cwd)) return;
  const deletions = await git(['for-each-ref', '--format=delete %(refname)', `refs/ralph/${id}/`], { cwd });
  if (deletions) await git([...NO_HOOKS, 'update-ref', '--stdin'], { cwd, input: `${deletions}\n` });
}
