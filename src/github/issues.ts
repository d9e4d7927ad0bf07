// Issues, their links and their comments.

import { Refusal } from '../base/errors.js';
import { getAll, graphql, send } from './api.js';
import { partsOf, type Target } from './gh.js';
import type { WireAuthor } from './repository.js';

export interface Issue extends WireAuthor {
  number: number;
  title: string;
  body: string | null;
  state: 'open' | 'closed';
  repository_url?: string;
  comments: number;
  /** GitHub lists pull requests among the issues. */
  pull_request?: object;
  /** Older servers have neither of these, nor the links that they count. */
  sub_issues_summary?: { total: number } | null;
  issue_dependencies_summary?: { blocked_by: number } | null;
}

export interface IssueComment extends WireAuthor {
  id: number;
  body: string;
}

export interface IssueEvent {
  event: string;
  created_at: string;
  actor: WireAuthor['user'];
  label?: { name: string };
}

const MOST_ISSUES = 500;

const LAST_EDIT = `query LastEdit($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { issue(number: $number) { lastEditedAt } }
}`;

/** The oldest first. */
export async function openIssues(target: Target, label: string): Promise<Issue[]> {
  const path = `/issues?state=open&labels=${encodeURIComponent(label)}&sort=created&direction=asc`;
  const all = await getAll<Issue>(target, path, undefined, MOST_ISSUES);
  if (all.length <= MOST_ISSUES) return all.filter(({ pull_request }) => !pull_request);
  throw new Refusal(
    `More than ${MOST_ISSUES} open issues have the label ${label}. Give a smaller set a label of its own.`,
  );
}

/** The open issues that block this one, or are part of it. */
export async function openNeedsOf(target: Target, issue: Issue): Promise<Issue[]> {
  const path = `/issues/${issue.number}`;
  const blocking = issue.issue_dependencies_summary?.blocked_by
    ? await getAll<Issue>(target, `${path}/dependencies/blocked_by`)
    : [];
  const parts = issue.sub_issues_summary?.total ? await getAll<Issue>(target, `${path}/sub_issues`) : [];
  return [...blocking, ...parts].filter(({ state }) => state === 'open');
}

export const commentsOn = (target: Target, number: number): Promise<IssueComment[]> =>
  getAll(target, `/issues/${number}/comments`);

export const addComment = (target: Target, number: number, body: string): Promise<IssueComment> =>
  send(target, 'POST', `/issues/${number}/comments`, { body });

export const eventsOf = (target: Target, number: number): Promise<IssueEvent[]> =>
  getAll(target, `/issues/${number}/events`);

/** The REST API does not say when a body was edited. */
export async function lastEditOf(target: Target, number: number): Promise<string | null> {
  const { owner, name } = partsOf(target.repository);
  type Answer = { repository: { issue: { lastEditedAt: string | null } } };
  return (await graphql<Answer>(target, LAST_EDIT, { owner, name, number })).repository.issue.lastEditedAt;
}

/** Each of Ralph's own comments begins with such a line. */
export const markerOf = (name: string): string => `<!-- ralph ${name} -->`;

export const isOwnComment = ({ body }: IssueComment): boolean => body.startsWith('<!-- ralph ');
