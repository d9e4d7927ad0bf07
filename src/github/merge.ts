import { getAll } from './api.js';
import { ifRefused } from './error.js';
import { ghPr, type Target } from './gh.js';
import { authorOf, type Role, readRepository, roleFinder, type WireAuthor } from './repository.js';

/** In the order of preference. */
const METHODS = [
  { method: 'squash', setting: 'allow_squash_merge' },
  { method: 'merge', setting: 'allow_merge_commit' },
  { method: 'rebase', setting: 'allow_rebase_merge' },
] as const;

type MergeMethod = (typeof METHODS)[number]['method'];

interface Rule {
  type: string;
  parameters?: { allowed_merge_methods?: string[] };
}

interface Holder {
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

/** The first method that the repository's settings and every ruleset on the branch allow. */
export async function mergeMethod(target: Target, branch: string): Promise<MergeMethod | undefined> {
  const settings = await readRepository(target);
  // A plan without rulesets answers with 403, and an older server with 404.
  const rules = await getAll<Rule>(target, `/rules/branches/${encodeURIComponent(branch)}`).catch(
    ifRefused<Rule[]>([403, 404], []),
  );
  // Some tokens are not shown the settings. GitHub still enforces them.
  const enabled = METHODS.filter(({ setting }) => settings[setting] !== false);
  return enabled.find(({ method }) => rules.every((rule) => allows(rule, method)))?.method;
}

/** Success means only that GitHub took the request: with a merge queue, nothing is merged yet. */
export const requestMerge = (target: Target, number: number, commit: string, method: MergeMethod): Promise<void> =>
  ghPr(target, 'merge', number, `--${method}`, '--match-head-commit', commit);

function allows({ type, parameters }: Rule, method: MergeMethod): boolean {
  if (type === 'required_linear_history') return method !== 'merge';
  return parameters?.allowed_merge_methods?.includes(method) ?? true;
}

/**
 * The usual ways in which people tell a bot not to merge. Like `[skip ci]`, they are a convention, and they only ever stop a merge.
 */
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
