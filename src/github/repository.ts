// A repository on GitHub, and who has a say in it.

import { get } from './api.js';
import { GitHubError, ifRefused } from './error.js';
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

/** Someone who wrote on a pull request. */
export interface Author {
  /** Missing for a deleted account. */
  login: string | undefined;
  isBot: boolean;
  association: string;
}

/** How the REST API names the author of a review or a comment. */
export interface WireAuthor {
  author_association: string;
  user: { login: string; type: string } | null;
}

export const authorOf = ({ user, author_association }: WireAuthor): Author => ({
  login: user?.login,
  isBot: user?.type === 'Bot',
  association: author_association,
});

/** It is `unknown` when GitHub will not tell this login about other people's permissions. */
export type Role = 'collaborator' | 'outsider' | 'bot' | 'unknown';

const COLLABORATORS = ['OWNER', 'MEMBER', 'COLLABORATOR'];

/** Returns a function that finds an author's role, and asks GitHub at most once about each. */
export function roleFinder(target: Target): (author: Author) => Promise<Role> {
  const asked = new Map<string, Role>();
  return async ({ login, isBot, association }) => {
    if (isBot) return 'bot';
    if (COLLABORATORS.includes(association)) return 'collaborator';
    if (!login) return 'outsider';
    // A member whose membership is private shows as CONTRIBUTOR or NONE.
    const role = asked.get(login) ?? (await roleByPermission(target, login));
    asked.set(login, role);
    return role;
  };
}

async function roleByPermission(target: Target, login: string): Promise<Role> {
  const path = `/collaborators/${encodeURIComponent(login)}/permission`;
  try {
    const { permission, role_name } = await get<{ permission: string; role_name?: string }>(target, path);
    // Anyone may read a public repository, so that alone says nothing.
    return ['admin', 'write'].includes(permission) || role_name === 'triage' ? 'collaborator' : 'outsider';
  } catch (error) {
    if (error instanceof GitHubError && error.message.includes('is not a user')) return 'outsider';
    return ifRefused<Role>([403, 404], 'unknown')(error);
  }
}
