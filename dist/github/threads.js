"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unresolvedThreads = unresolvedThreads;
exports.replyTo = replyTo;
const api_js_1 = require("./api.js");
const gh_js_1 = require("./gh.js");
const repository_js_1 = require("./repository.js");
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
const MARK = /\n<!-- ralph answered (\S+)( unchanged)? -->\s*$/;
async function unresolvedThreads(target, number) {
    const roleOf = (0, repository_js_1.roleFinder)(target);
    const threads = [];
    for (const thread of await allThreads(target, number)) {
        if (!thread.isResolved)
            threads.push(await readThread(thread, roleOf));
    }
    return threads;
}
async function replyTo(target, thread, { to, changed }, text) {
    const mark = `<!-- ralph answered ${to}${changed ? '' : ' unchanged'} -->`;
    await (0, api_js_1.graphql)(target, REPLY, { thread, body: `${text}\n\n${mark}` });
}
async function allThreads(target, number) {
    const { owner, name } = (0, gh_js_1.partsOf)(target.repository);
    const threads = [];
    let after = null;
    do {
        const page = await (0, api_js_1.graphql)(target, THREADS, { owner, name, number, after });
        const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
        threads.push(...nodes);
        after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
    } while (after);
    return threads;
}
async function readThread(wire, roleOf) {
    const thread = {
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
        const association = viewerDidAuthor ? 'OWNER' : authorAssociation;
        const role = await roleOf({ login: author?.login, isBot: author?.__typename === 'Bot', association });
        thread.comments.push({ id, login: author?.login ?? 'ghost', role, body, at: publishedAt });
    }
    return thread;
}
