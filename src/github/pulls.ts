import { get, getAll, gh, partsOf, send, type Target } from './gh.js';
import { settingsOf } from './repository.js';

export interface Pull {
  number: number;
  html_url: string;
  state: 'open' | 'closed';
  merged_at: string | null;
  draft: boolean;
  body: string | null;
  head: { sha: string };
  base: { sha: string };
  mergeable_state?: string;
}

/** Someone who wrote on a pull request. */
export interface Author {
  login: string;
  isBot: boolean;
  association: string;
}

export interface Review extends Author {
  id: number;
  state: string;
  commit: string;
  body: string;
}

export const isInsider = ({ association, isBot }: Author): boolean =>
  !isBot && ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(association);

/** The branch's open pull request, or else its newest closed one. */
export async function findPull(target: Target, branch: string): Promise<Pull | undefined> {
  const pulls = await get<Pull[]>(
    target,
    `/pulls?state=all&head=${encodeURIComponent(`${partsOf(target).owner}:${branch}`)}`,
  );
  return pulls.find(({ state }) => state === 'open') ?? pulls[0];
}

export const readPull = (target: Target, number: number): Promise<Pull> => get(target, `/pulls/${number}`);

export const createPull = (
  target: Target,
  fields: { title: string; body: string; head: string; base: string; draft: boolean },
) => send<Pull>(target, 'POST', '/pulls', fields);

export const describePull = (target: Target, number: number, body: string) =>
  send<Pull>(target, 'PATCH', `/pulls/${number}`, { body });

export async function markReady({ folder, repository }: Target, number: number): Promise<void> {
  await gh(folder, ['pr', 'ready', String(number), '--repo', repository]);
}

/** Success means only that GitHub took the request: with a merge queue, nothing is merged yet. */
export async function requestMerge(target: Target, number: number, commit: string): Promise<void> {
  const { allow_squash_merge, allow_merge_commit, allow_rebase_merge } = await settingsOf(target);
  const method =
    (allow_squash_merge && '--squash') || (allow_merge_commit && '--merge') || (allow_rebase_merge && '--rebase');
  if (!method) throw new Error(`${target.repository} allows no merge method that this login can use`);
  await gh(target.folder, [
    'pr',
    'merge',
    String(number),
    '--repo',
    target.repository,
    method,
    '--match-head-commit',
    commit,
  ]);
}

/** Each reviewer's standing verdict. A later comment does not take back an approval or a request for changes. */
export async function standingReviews(target: Target, number: number): Promise<Review[]> {
  type Wire = {
    id: number;
    state: string;
    commit_id: string;
    body: string | null;
    author_association: string;
    user: { login: string; type: string } | null;
  };
  const standing = new Map<string, Review>();
  for (const { id, state, commit_id, body, author_association, user } of await getAll<Wire>(
    target,
    `/pulls/${number}/reviews`,
  )) {
    const writer = { login: user?.login ?? 'ghost', isBot: user?.type === 'Bot', association: author_association };
    if (state !== 'COMMENTED' && state !== 'PENDING')
      standing.set(writer.login, { ...writer, id, state, commit: commit_id, body: body ?? '' });
  }
  return [...standing.values()];
}
