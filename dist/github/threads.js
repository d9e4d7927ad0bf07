"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unresolvedThreads = unresolvedThreads;
exports.replyTo = replyTo;
const gh_js_1 = require("./gh.js");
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
const MARK = /\n<!-- ralph answered (\S+) -->\s*$/;
async function unresolvedThreads(target, number) {
    const { owner, name } = (0, gh_js_1.partsOf)(target);
    const threads = [];
    for (let after = null, more = true; more;) {
        const page = await (0, gh_js_1.graphql)(target, THREADS, { owner, name, number, after });
        const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
        threads.push(...nodes);
        [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    return threads.filter(({ isResolved }) => !isResolved).map(readThread);
}
async function replyTo(target, thread, comment, text) {
    await (0, gh_js_1.graphql)(target, REPLY, { thread, body: `${text}\n\n<!-- ralph answered ${comment} -->` });
}
function readThread({ id, path, line, originalLine, comments }) {
    const thread = { id, path, line: line ?? originalLine, comments: [], answered: [] };
    for (const { id, body, viewerDidAuthor, authorAssociation: association, author } of comments.nodes) {
        const answered = viewerDidAuthor && MARK.exec(body)?.[1];
        if (answered)
            thread.answered.push(answered);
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
