// The usual ways in which people tell a bot not to merge. Like `[skip ci]`, they are a convention, and they only ever stop a merge.
import { getAll } from './api.js';
import { type Role, roleFinder } from './authors.js';
import type { Target } from './gh.js';

interface WireRemark {
  body: string | null;
  author_association: string;
  user: { login: string; type: string } | null;
}

const NOT_MERGE =
  /(?:not|n['’]t|dont|never)[ _-]+(?:ready )?(?:to |for )?(?:be )?(?:auto-?)?merg(?:e|ed|ing)(?![a-z])/i;
const SHORT_FORMS = /\bDNM\b|^\/hold\s*$/im;

export function asksToHold(text: string): boolean {
  const plain = text.replace(/[*`]/g, '');
  return NOT_MERGE.test(plain) || SHORT_FORMS.test(plain);
}

/** Who has asked for that outside a thread: in the Conversation tab, or in the summary of a review. */
export async function holdersOf(target: Target, number: number): Promise<{ login: string; role: Role }[]> {
  const lists = await Promise.all([
    getAll<WireRemark>(target, `/issues/${number}/comments`),
    getAll<WireRemark>(target, `/pulls/${number}/reviews`),
  ]);
  const roleOf = roleFinder(target);
  const holders: { login: string; role: Role }[] = [];
  for (const { user, author_association } of lists.flat().filter(({ body }) => asksToHold(body ?? ''))) {
    const role = await roleOf({ login: user?.login, isBot: user?.type === 'Bot', association: author_association });
    holders.push({ login: user?.login ?? 'ghost', role });
  }
  return holders;
}
