// The usual ways in which people tell a bot not to merge. Like `[skip ci]`, they are a convention, and they only ever stop a merge.
import { getAll } from './api.js';
import { authorOf, type Role, roleFinder, type WireAuthor } from './authors.js';
import type { Target } from './gh.js';

export interface Holder {
  login: string;
  role: Role;
  at?: string;
}

interface WireRemark extends WireAuthor {
  body: string | null;
  /** A comment has the first of these times, and a review the second. */
  updated_at?: string;
  submitted_at?: string;
}

const NOT_MERGE =
  /(?:not|n['’]t|dont|never)[ _-]+(?:ready )?(?:to |for )?(?:be )?(?:auto-?)?merg(?:e|ed|ing)(?![a-z])/i;
const SHORT_FORMS = /\bDNM\b|^\/hold\s*$/im;

export function asksToHold(text: string): boolean {
  const plain = text.replace(/[*`]/g, '');
  return NOT_MERGE.test(plain) || SHORT_FORMS.test(plain);
}

/** Who has asked for that outside a thread: in the Conversation tab, or in the summary of a review. */
export async function holdersOf(target: Target, number: number): Promise<Holder[]> {
  const lists = await Promise.all([
    getAll<WireRemark>(target, `/issues/${number}/comments`),
    getAll<WireRemark>(target, `/pulls/${number}/reviews`),
  ]);
  const roleOf = roleFinder(target);
  const holders: Holder[] = [];
  for (const remark of lists.flat().filter(({ body }) => asksToHold(body ?? ''))) {
    const role = await roleOf(authorOf(remark));
    holders.push({ login: remark.user?.login ?? 'ghost', role, at: remark.updated_at ?? remark.submitted_at });
  }
  return holders;
}
