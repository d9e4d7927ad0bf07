// Finds the GitHub repository behind a folder, and names whatever is missing on the way.

import { messageOf, Refusal } from '../base/errors.js';
import { findProgram } from '../base/program.js';
import { remotesOf } from '../git/branch.js';
import { get, type Target, tryGh } from './gh.js';

export interface Settings {
  default_branch: string;
  permissions?: { push: boolean };
  allow_squash_merge?: boolean;
  allow_merge_commit?: boolean;
  allow_rebase_merge?: boolean;
}

const ADDRESS =
  /^(?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?(?:www\.|ssh\.)?([\w-]+\.[\w.-]+)(?::\d+(?=\/))?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;

export const settingsOf = (target: Target): Promise<Settings> => get(target, '');

export async function findRepository(
  folder: string,
): Promise<{ remote: string; repository: string; settings: Settings }> {
  if (!findProgram('gh', folder))
    throw new Refusal(
      'A pull request needs the GitHub CLI, and gh is not on the PATH. Install it, then run: gh auth login',
    );
  const candidates = (await remotesOf(folder)).flatMap(({ remote, url }) => {
    const [, host, owner, name] = ADDRESS.exec(url) ?? [];
    return host ? [{ remote, host, repository: `${host}/${owner}/${name}` }] : [];
  });
  for (const { remote, host, repository } of candidates) {
    if ((await tryGh(folder, ['auth', 'token', '--hostname', host])).code !== 0) continue;
    const settings = await settingsOf({ folder, repository }).catch((error) => {
      throw new Refusal(`gh cannot read ${repository}: ${messageOf(error)}. Check the login with: gh auth status`);
    });
    if (settings.permissions?.push === false)
      throw new Refusal(`Your gh login cannot push to ${repository}. Use a repository that it can.`);
    return { remote, repository, settings };
  }
  const host = candidates.find((candidate) => candidate.host.includes('github'))?.host;
  if (host) throw new Refusal(`gh is not logged in to ${host}. Run: gh auth login --hostname ${host}`);
  throw new Refusal(
    'A pull request needs a GitHub remote, and this repository has none that gh is logged in to. Add one: git remote add origin URL',
  );
}
