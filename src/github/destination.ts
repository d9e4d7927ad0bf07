// Chooses where a pull request is opened, and where its branch is pushed.

import { Refusal } from '../base/errors.js';
import { ghDefaultRemote, tryPush } from '../git/branch.js';
import { GitFailure } from '../git/run.js';
import { getViewer } from './api.js';
import { ifRefused, retrying, retryingBriefly } from './error.js';
import { githubRemotes, type Remote } from './remotes.js';
import { mayPush } from './repository.js';

/** The two are the same remote, unless `head` is a fork. */
export interface Destination {
  base: Remote;
  head: Remote;
}

export async function findDestination(folder: string, branch: string): Promise<Destination> {
  const remotes = await githubRemotes(folder);
  const [first] = remotes;
  if (mayPush(first.repository)) return { head: first, base: (await upstreamOf(folder, first, remotes)) ?? first };

  const { name } = first.repository;
  if (await isAppToken(folder, name)) {
    await retryingBriefly(() => tryPush(folder, first.name, branch)).catch((error) => {
      if (!(error instanceof GitFailure)) throw error;
      throw new Refusal(
        `This token cannot push to ${name}. Give it the permission "contents: write". ${error.message}`,
      );
    });
    return { head: first, base: first };
  }
  const fork = remotes.find(({ repository }) => repository.parent === name && mayPush(repository));
  if (fork) return { head: fork, base: first };
  throw new Refusal(`Your gh login cannot push to ${name}. To work from a fork, run: gh repo fork --remote`);
}

/** The remote of a fork's parent, if pull requests are meant for it. */
async function upstreamOf(folder: string, fork: Remote, remotes: Remote[]): Promise<Remote | undefined> {
  const upstream = remotes.find(({ repository }) => repository.name === fork.repository.parent);
  if (!upstream) return undefined;
  const chosen = await ghDefaultRemote(folder);
  if (chosen) return chosen === upstream.name ? upstream : undefined;
  // An organization's fork is often a project of its own, whose work is not meant for the parent.
  return fork.repository.owner?.type === 'Organization' ? undefined : upstream;
}

/** The token of an App or of Actions belongs to no user, and is shown `push: false` even where it can push. */
async function isAppToken(folder: string, repository: string): Promise<boolean> {
  const viewer = await retrying(() => getViewer({ folder, repository })).catch(ifRefused([403], undefined));
  return viewer === undefined;
}
