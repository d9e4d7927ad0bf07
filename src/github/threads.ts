import { graphql, partsOf, type Target } from './gh.js';
import type { Author } from './pulls.js';

export interface Thread {
  id: string;
  path: string;
  line: number | null;
  /** Ralph's own replies are left out. */
  comments: (Author & { id: string; body: string })[];
  /** The comments that Ralph has replied to. GitHub is the record of that, so a kill cannot cause a second reply. */
  answered: string[];
}

interface WireThread {
  id: string;
  isResolved: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: {
    nodes: {
      id: string;
      body: string;
      viewerDidAuthor: boolean;
      authorAssociation: string;
      author: { login: string; __typename: string } | null;
    }[];
  };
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
      comments(last: 100) { nodes { id body viewerDidAuthor authorAssociation author { login __typename } } } }
  } } }
}`;
const REPLY = `mutation Reply($thread: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $thread, body: $body }) { comment { id } }
}`;
/** Ralph writes under the person's login, so its replies are told apart by this closing mark. */
const MARK = /\n<!-- ralph answered (\S+) -->\s*$/;

export async function unresolvedThreads(target: Target, number: number): Promise<Thread[]> {
  const { owner, name } = partsOf(target);
  const threads: WireThread[] = [];
  for (let after: string | null = null, more = true; more; ) {
    const page: Page = await graphql(target, THREADS, { owner, name, number, after });
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    threads.push(...nodes);
    [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
  }
  return threads.filter(({ isResolved }) => !isResolved).map(readThread);
}

export async function replyTo(target: Target, thread: string, comment: string, text: string): Promise<void> {
  await graphql(target, REPLY, { thread, body: `${text}\n\n<!-- ralph answered ${comment} -->` });
}

function readThread({ id, path, line, originalLine, comments }: WireThread): Thread {
  const thread: Thread = { id, path, line: line ?? originalLine, comments: [], answered: [] };
  for (const { id, body, viewerDidAuthor, authorAssociation: association, author } of comments.nodes) {
    const answered = viewerDidAuthor && MARK.exec(body)?.[1];
    if (answered) thread.answered.push(answered);
    else
      thread.comments.push({
        id,
        body,
        association,
        login: author?.login ?? 'ghost',
        isBot: author?.__typename === 'Bot',
      });
  }
  return thread;
}
