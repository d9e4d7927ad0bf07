// Chooses the issues that a loop may take, and reads each as a task. An issue is text from outside.

import { clipMiddle, oneLine } from '../../base/text.js';
import type { Target } from '../../github/gh.js';
import {
  commentsOn,
  eventsOf,
  type Issue,
  type IssueComment,
  isOwnComment,
  lastEditOf,
  openIssues,
  openNeedsOf,
} from '../../github/issues.js';
import { openPulls } from '../../github/pulls.js';
import { type Author, authorOf, type Role, roleFinder } from '../../github/repository.js';
import { openBoxesIn, visibleCharacters, visibleText } from '../../github/visible-text.js';

/** A task of a JSON plan. */
export interface IssueTask {
  id: string;
  title: string;
  criteria: string[];
  dependsOn: string[];
  /** The issue and its collaborators' comments. The agent gets it quoted. */
  issueText: string;
  passes: boolean;
}

export interface Backlog {
  tasks: IssueTask[];
  /** Each issue that is not taken, with the reason. */
  passedOver: string[];
}

type RoleOf = (author: Author) => Promise<Role>;

const LONGEST_TEXT = 12_000;

/** `ownBranch` is the loop's, whose pull request keeps no issue out. */
export async function readBacklog(target: Target, label: string, ownBranch: string): Promise<Backlog> {
  const roleOf = roleFinder(target);
  const inPulls = await issuesInPulls(target, ownBranch, roleOf);
  const reasons = new Map<number, string>();
  const taken = new Map<Issue, Issue[]>();
  for (const issue of await openIssues(target, label)) {
    if (inPulls.has(issue.number)) reasons.set(issue.number, `it is in pull request #${inPulls.get(issue.number)}`);
    else if (await isVouchedFor(target, issue, label, roleOf)) taken.set(issue, await openNeedsOf(target, issue));
    else reasons.set(issue.number, 'no collaborator wrote it, or labelled it after its last edit');
  }

  for (let unmet = unmetNeed(taken); unmet; unmet = unmetNeed(taken)) {
    taken.delete(unmet.issue);
    reasons.set(unmet.issue.number, `it waits for #${unmet.need.number}, which is open and not taken`);
  }

  for (const issue of neverReady(taken)) {
    const needs = taken.get(issue)?.map(({ number }) => `#${number}`);
    reasons.set(issue.number, `it waits for ${needs?.join(', ')}, and those links lead round in a circle`);
    taken.delete(issue);
  }

  const tasks: IssueTask[] = [];
  for (const [issue, needs] of taken) tasks.push(await taskOf(target, issue, needs, roleOf));
  return { tasks, passedOver: [...reasons].map(([number, why]) => `#${number} (${why})`) };
}

function unmetNeed(taken: Map<Issue, Issue[]>): { issue: Issue; need: Issue } | undefined {
  // A link may lead to another repository, whose numbers are its own.
  const nameOf = ({ repository_url, number }: Issue) => `${repository_url}#${number}`;
  const names = new Set([...taken.keys()].map(nameOf));
  for (const [issue, needs] of taken) {
    const need = needs.find((each) => !names.has(nameOf(each)));
    if (need) return { issue, need };
  }
  return undefined;
}

/** Those that wait for each other, or for one that does. */
function neverReady(taken: Map<Issue, Issue[]>): Issue[] {
  const waiting = new Map([...taken.keys()].map((issue) => [issue.number, issue]));
  for (let before = Infinity; waiting.size < before; ) {
    before = waiting.size;
    for (const issue of waiting.values()) {
      if (!taken.get(issue)?.some(({ number }) => waiting.has(number))) waiting.delete(issue.number);
    }
  }
  return [...waiting.values()];
}

async function isVouchedFor(target: Target, issue: Issue, label: string, roleOf: RoleOf): Promise<boolean> {
  if ((await roleOf(authorOf(issue))) === 'collaborator') return true;
  const events = await eventsOf(target, issue.number);
  const labelled = events.findLast(
    (each) => each.event === 'labeled' && each.label?.name.toLowerCase() === label.toLowerCase(),
  );
  if (!labelled || (await roleOf(authorOf({ user: labelled.actor, author_association: '' }))) !== 'collaborator')
    return false;

  const renames = events.filter(({ event }) => event === 'renamed').map(({ created_at }) => created_at);
  const edits = [...renames, (await lastEditOf(target, issue.number)) ?? []].flat();
  return edits.every((time) => Date.parse(time) < Date.parse(labelled.created_at));
}

/** The number of the open pull request of Ralph's that closes each issue. */
async function issuesInPulls(target: Target, ownBranch: string, roleOf: RoleOf): Promise<Map<number, number>> {
  const numbers = new Map<number, number>();
  for (const pull of await openPulls(target)) {
    if (!pull.head.ref.startsWith('ralph/') || pull.head.ref === ownBranch) continue;
    if ((await roleOf(authorOf(pull))) === 'outsider') continue;
    for (const [, issue] of (pull.body ?? '').matchAll(/^Closes #(\d+)\s*$/gm)) numbers.set(Number(issue), pull.number);
  }
  return numbers;
}

async function taskOf(target: Target, issue: Issue, needs: Issue[], roleOf: RoleOf): Promise<IssueTask> {
  const body = visibleText(issue.body);
  const comments = issue.comments > 0 ? await collaboratorsAmong(await commentsOn(target, issue.number), roleOf) : [];
  return {
    id: String(issue.number),
    title: oneLine(visibleCharacters(issue.title), 200) || 'Untitled',
    criteria: openBoxesIn(body),
    dependsOn: needs.map(({ number }) => String(number)),
    issueText: clipMiddle([body, ...comments].join('\n\n'), LONGEST_TEXT),
    passes: false,
  };
}

/** What collaborators have said, each with their name. */
export async function collaboratorsAmong(comments: IssueComment[], roleOf: RoleOf): Promise<string[]> {
  const texts: string[] = [];
  for (const comment of comments.filter((each) => !isOwnComment(each) && visibleText(each.body))) {
    if ((await roleOf(authorOf(comment))) === 'collaborator')
      texts.push(`${comment.user?.login} wrote: ${visibleText(comment.body)}`);
  }
  return texts;
}
