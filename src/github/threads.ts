import { graphql } from './api.js';
import { partsOf, type Target } from './gh.js';
import { type Author, type Role, roleFinder } from './repository.js';

export interface Thread {
  id: string;
  path: string;
  line: number | null;
  /** Ralph's own replies are left out. */
  comments: { id: string; login: string; role: Role; body: string; at?: string }[];
  /** Ralph's replies. GitHub is the record of them, so a kill cannot cause a second one. */
  replies: Reply[];
}

export interface Reply {
  /** The id of the comment that it answers. */
  to: string;
  /** Whether the agent changed anything after it had read the comment. */
  changed: boolean;
}

interface WireComment {
  id: string;
  body: string;
  publishedAt?: string;
  viewerDidAuthor: boolean;
  authorAssociation: string;
  author: { login: string; __typename: string } | null;
}

interface WireThread {
  id: string;
  isResolved: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: { nodes: WireComment[] };
}

interface Page {
  repository: {
    pullRequest: { reviewThreads: { nodes: WireThread[]; pageInfo: { hasNextPage: boolean; endCursor: string } } };
  };
}

const THREADS = `query Threads($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { id isResolved path line originalLine
      comments(last: 100) { nodes { id body publishedAt viewerDidAuthor authorAssociation author { login __typename } } } }
  } } }
}`;
const REPLY = `mutation Reply($thread: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $thread, body: $body }) { comment { id } }
}`;
/** Ralph writes under the person's login, so its replies are told apart by this closing mark. */
const MARK = /\n<!-- ralph answered (\S+)( unchanged)? -->\s*$/;

export async function unresolvedThreads(target: Target, number: number): Promise<Thread[]> {
  const roleOf = roleFinder(target);
  const threads: Thread[] = [];
  for (const thread of await allThreads(target, number)) {
    if (!thread.isResolved) threads.push(await readThread(thread, roleOf));
  }
  return threads;
}

export async function replyTo(target: Target, thread: string, { to, changed }: Reply, text: string): Promise<void> {
  const mark = `<!-- ralph answered ${to}${changed ? '' : ' unchanged'} -->`;
  await graphql(target, REPLY, { thread, body: `${text}\n\n${mark}` });
}

async function allThreads(target: Target, number: number): Promise<WireThread[]> {
  const { owner, name } = partsOf(target.repository);
  const threads: WireThread[] = [];
  let after: string | null = null;
  do {
    const page: Page = await graphql(target, THREADS, { owner, name, number, after });
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    threads.push(...nodes);
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after);
  return threads;
}

async function readThread(wire: WireThread, roleOf: (author: Author) => Promise<Role>): Promise<Thread> {
  const thread: Thread = {
    id: wire.id,
    path: wire.path,
    line: wire.line ?? wire.originalLine,
    comments: [],
    replies: [],
  };
  for (const { id, body, publishedAt, viewerDidAuthor, authorAssociation, author } of wire.comments.nodes) {
    const [, to, unchanged] = (viewerDidAuthor && MARK.exec(body)) || [];
    if (to) {
      thread.replies.push({ to, changed: !unchanged });
      continue;
    }
    // The person who runs the loop has a say in their own pull request, also when it comes from a fork.
    const association = viewerDidAuthor ? 'OWNER' : authorAssociation;
    const role = await roleOf({ login: author?.login, isBot: author?.__typename === 'Bot', association });
    thread.comments.push({ id, login: author?.login ?? 'ghost', role, body, at: publishedAt });
  }
  return thread;
}
