import { parse } from 'yaml';
import { filesInFolder } from '../git/branch.js';
import { getAll } from './api.js';
import { ifRefused } from './error.js';
import type { Target } from './gh.js';

interface Workflow {
  path: string;
  state: string;
}

export interface WorkflowEvent {
  name: 'push' | 'pull_request' | 'pull_request_target';
  /** The branch that was pushed, or the base of the pull request. */
  branch: string;
  files: string[];
  /** What happened to the pull request. */
  types?: string[];
}

type Filters = Record<string, unknown>;

const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
const WILDCARDS: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '?', '+': '+' };

/** The workflows in a commit that GitHub will run for one of these events. */
export async function triggeredWorkflows(target: Target, commit: string, events: WorkflowEvent[]): Promise<string[]> {
  // It brings a YAML parser, which the hook should not load at every Stop.
  const files = await filesInFolder(target.folder, commit, '.github/workflows', /\.ya?ml$/);
  const triggered = files.filter(({ text }) => events.some((event) => isTriggered(text, event)));
  if (triggered.length === 0) return [];
  const disabled = await disabledWorkflows(target);
  return triggered.map(({ path }) => path).filter((path) => !disabled.includes(path));
}

export const skipsWorkflows = (commitMessage: string): boolean =>
  /\[(?:skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true$/im.test(commitMessage);

async function disabledWorkflows(target: Target): Promise<string[]> {
  const workflows = await getAll<Workflow>(target, '/actions/workflows', 'workflows').catch(
    ifRefused<Workflow[]>([403, 404], []),
  );
  return workflows.filter(({ state }) => state.startsWith('disabled')).map(({ path }) => path);
}

/** Reads a workflow's `on`, to tell whether GitHub Actions will run it for a change. */
export function isTriggered(workflow: string, event: WorkflowEvent): boolean {
  try {
    const filters = triggersOf(workflow).get(event.name);
    return filters !== undefined && passes(filters, event);
  } catch {
    // GitHub reports a workflow that it cannot read as a failed run, so there is something to wait for.
    return true;
  }
}

/** `on` is one event, a list of events, or a map from events to their filters. */
function triggersOf(workflow: string): Map<string, Filters> {
  const on: unknown = parse(workflow, { logLevel: 'error' })?.on ?? [];
  if (typeof on === 'string' || Array.isArray(on)) return new Map(listOf(on).map((name) => [name, {}]));
  return new Map(Object.entries(on as object).map(([name, filters]) => [name, filters ?? {}]));
}

function passes(filters: Filters, { branch, files, types }: WorkflowEvent): boolean {
  const wantedTypes = listOf(filters.types ?? DEFAULT_TYPES);
  if (types && !types.some((type) => wantedTypes.includes(type))) return false;
  const isForTagsOnly = has(filters, 'tags') && !has(filters, 'branches');
  if (isForTagsOnly || !admits(filters, 'branches', branch)) return false;
  return !has(filters, 'paths') || files.some((file) => admits(filters, 'paths', file));
}

const has = (filters: Filters, key: string): boolean => key in filters || `${key}-ignore` in filters;

function admits(filters: Filters, key: 'branches' | 'paths', name: string): boolean {
  if (filters[key]) return matches(listOf(filters[key]), name);
  return !matches(listOf(filters[`${key}-ignore`] ?? []), name);
}

/** The last pattern that matches decides, and one that starts with `!` decides against. */
function matches(patterns: string[], name: string): boolean {
  const last = patterns.findLast((pattern) => regExpOf(pattern.replace(/^!/, '')).test(name));
  return last !== undefined && !last.startsWith('!');
}

/** These are not the usual globs: `?` and `+` repeat the character before them, and `**.js` crosses folders. */
function regExpOf(pattern: string): RegExp {
  const source = pattern.replace(/\*\*\/|\*\*|\[[\w-]+\]|\\?./gs, (token) => {
    const isRange = token.length > 2 && token.startsWith('[');
    return WILDCARDS[token] ?? (isRange ? token : token.slice(-1).replace(/\W/, '\\$&'));
  });
  return new RegExp(`^${source}$`, 's');
}

const listOf = (value: unknown): string[] => [value].flat().map(String);
