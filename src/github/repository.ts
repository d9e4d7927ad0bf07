import { get } from './api.js';
import { partsOf, type Target } from './gh.js';

export interface Repository {
  /** `host/owner/name` as it is today. GitHub redirects a read of an earlier name, but gh cannot follow a write. */
  name: string;
  /** The name of the repository that this one is a fork of. */
  parent?: string;
  default_branch: string;
  owner?: { type: string };
  permissions?: { push: boolean };
  allow_squash_merge?: boolean;
  allow_merge_commit?: boolean;
  allow_rebase_merge?: boolean;
}

type WireRepository = Omit<Repository, 'name' | 'parent'> & { full_name?: string; parent?: { full_name: string } };

export async function readRepository(target: Target): Promise<Repository> {
  const { host } = partsOf(target.repository);
  const { full_name, parent, ...settings } = await get<WireRepository>(target, '');
  return {
    ...settings,
    name: full_name ? `${host}/${full_name}` : target.repository,
    parent: parent && `${host}/${parent.full_name}`,
  };
}

export const mayPush = ({ permissions }: Repository): boolean => permissions?.push !== false;
