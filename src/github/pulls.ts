// A pull request, and its reviews.

import { get, getAll, send } from './api.js';
import { ghPr, partsOf, type Target } from './gh.js';
import { authorOf, type Role, roleFinder, type WireAuthor } from './repository.js';

export interface Pull {
  number: number;
  html_url: string;
  state: 'open' | 'closed';
  merged_at: string | null;
  draft: boolean;
  body: string | null;
  labels?: { name: string }[];
  head: { sha: string };
  base: { sha: string };
  mergeable_state?: string;
}

/** Where a pull request comes from: a branch of the target itself, or of a fork of it. */
export interface Head {
  branch: string;
  fork?: string;
}

/** The branch's open pull request, or else its newest closed one. */
export async function findPull(target: Target, { branch, fork }: Head): Promise<Pull | undefined> {
  const head = `${partsOf(fork ?? target.repository).owner}:${branch}`;
  const pulls = await get<Pull[]>(target, `/pulls?state=all&head=${encodeURIComponent(head)}`);
  return pulls.find(({ state }) => state === 'open') ?? pulls[0];
}

export const readPull = (target: Target, number: number): Promise<Pull> => get(target, `/pulls/${number}`);

export function createPull(
  target: Target,
  { branch, fork }: Head,
  fields: { title: string; body: string; base: string; draft: boolean },
): Promise<Pull> {
  const head = fork ? `${partsOf(fork).owner}:${branch}` : branch;
  return send(target, 'POST', '/pulls', { ...fields, head });
}

export const describePull = (target: Target, number: number, body: string): Promise<Pull> =>
  send(target, 'PATCH', `/pulls/${number}`, { body });

export const markReady = (target: Target, number: number): Promise<void> => ghPr(target, 'ready', number);

export const openPulls = (target: Target): Promise<(Pull & WireAuthor & { head: { ref: string } })[]> =>
  getAll(target, '/pulls?state=open');

export interface Review {
  id: number;
  login: string;
  role: Role;
  state: string;
  commit: string;
  body: string;
  at?: string;
}

interface WireReview extends WireAuthor {
  id: number;
  state: string;
  commit_id: string;
  body: string | null;
  submitted_at?: string;
}

/** Each reviewer's last decision. A later comment does not take back an approval or a request for changes. */
export async function latestReviews(target: Target, number: number): Promise<Review[]> {
  const all = await getAll<WireReview>(target, `/pulls/${number}/reviews`);
  const decisions = all.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
  const latest = new Map(decisions.map((review) => [review.user?.login, review]));
  const roleOf = roleFinder(target);
  const reviews: Review[] = [];
  for (const review of latest.values()) {
    const { id, state, commit_id, body, user, submitted_at } = review;
    const role = await roleOf(authorOf(review));
    reviews.push({
      id,
      login: user?.login ?? 'ghost',
      role,
      state,
      commit: commit_id,
      body: body ?? '',
      at: submitted_at,
    });
  }
  return reviews;
}
