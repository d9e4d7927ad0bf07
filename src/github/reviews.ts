import { getAll } from './api.js';
import { authorOf, type Role, roleFinder, type WireAuthor } from './authors.js';
import type { Target } from './gh.js';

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
