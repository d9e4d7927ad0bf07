import { getAll } from './api.js';
import { ifRefused } from './error.js';
import { ghPr, type Target } from './gh.js';
import { readRepository } from './repository.js';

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
