import { getAll } from './api.js';
import { type Role, roleFinder } from './authors.js';
import type { Target } from './gh.js';

export interface Review {
  id: number;
  login: string;
  role: Role;
  state: string;
  commit: string;
  body: string;
}

interface WireReview {
  id: number;
  state: string;
  commit_id: string;
  body: string | null;
  author_association: string;
  user: { login: string; type: string } | null;
}

/** Each reviewer's last decision. A later comment does not take back an approval or a request for changes. */
export async function latestReviews(target: Target, number: number): Promise<Review[]> {
  const all = await getAll<WireReview>(target, `/pulls/${number}/reviews`);
  const decisions = all.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
  const latest = new Map(decisions.map((review) => [review.user?.login, review]));
  const roleOf = roleFinder(target);
  const reviews: Review[] = [];
  for (const { id, state, commit_id, body, author_association, user } of latest.values()) {
    const role = await roleOf({ login: user?.login, isBot: user?.type === 'Bot', association: author_association });
    reviews.push({ id, login: user?.login ?? 'ghost', role, state, commit: commit_id, body: body ?? '' });
  }
  return reviews;
}
