// A scripted GitHub API on a local socket, over a real bare repository. The real gh talks to it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const URL_OF_REPO = 'https://github.com/acme/shop';

export const job = (name, conclusion, more) => ({
  name,
  conclusion,
  status: conclusion ? 'completed' : 'in_progress',
  ...more,
});
export const review = (state, commit_id, author_association = 'COLLABORATOR', body = '') => ({
  state,
  commit_id,
  author_association,
  body,
  user: { login: author_association.toLowerCase(), type: 'User' },
});
export const comment = (body, authorAssociation = 'MEMBER', author = { login: 'member', __typename: 'User' }) => ({
  body,
  authorAssociation,
  author,
  viewerDidAuthor: false,
});

/**
 * A test scripts the result by setting `checks`, `statuses`, `workflows`, `reviews`, `mergeState`, `settings` and `queue`.
 * `before` sees each request's name and may return a status to fail with; `after` runs once its effect has happened.
 */
export async function scriptedGitHub(box) {
  const bare = join(box.home, 'shop.git');
  const git = (...args) => box.git('--git-dir', bare, ...args);
  const hub = {
    git,
    pulls: [],
    threads: [],
    merges: [],
    calls: [],
    logs: {},
    settings: {
      default_branch: 'main',
      permissions: { push: true },
      allow_squash_merge: true,
      allow_merge_commit: true,
    },
    checks: () => [],
    statuses: () => [],
    workflows: () => [],
    reviews: () => [],
    mergeState: () => 'clean',
    head: () => git('rev-parse', hub.pulls[0].branch),
    addThread: (path, line, ...comments) =>
      hub.threads.push({ id: `T${hub.threads.length}`, isResolved: false, path, line, comments }),
    replies: () => hub.threads.flatMap(({ comments }) => comments.filter(({ viewerDidAuthor }) => viewerDidAuthor)),
  };

  const numbered = (items) => items.map((item, index) => ({ id: index + 1, ...item }));
  const show = (pull) => ({
    ...pull,
    html_url: `${URL_OF_REPO}/pull/${pull.number}`,
    head: { sha: hub.shownHead?.() ?? hub.head() },
    base: { sha: git('rev-parse', pull.base) },
    mergeable_state: pull.draft ? 'draft' : hub.mergeState(),
  });
  const rest = [
    ['repository', 'GET', /^$/, () => hub.settings],
    [
      'find',
      'GET',
      /^\/pulls$/,
      (_, { query }) => hub.pulls.filter(({ branch }) => `acme:${branch}` === query.get('head')).map(show),
    ],
    [
      'create',
      'POST',
      /^\/pulls$/,
      (_, { body: { head, ...fields } }) =>
        show(
          hub.pulls[
            hub.pulls.push({ ...fields, branch: head, number: hub.pulls.length + 1, state: 'open', merged_at: null }) -
              1
          ],
        ),
    ],
    ['pull', 'GET', /^\/pulls\/(\d+)$/, (number) => show(hub.pulls[number - 1])],
    ['describe', 'PATCH', /^\/pulls\/(\d+)$/, (number, { body }) => show(Object.assign(hub.pulls[number - 1], body))],
    ['reviews', 'GET', /^\/pulls\/\d+\/reviews$/, (_, { page }) => page(numbered(hub.reviews()))],
    [
      'checks',
      'GET',
      /^\/commits\/(\w+)\/check-runs$/,
      (sha, { page }) => ({ check_runs: page(numbered(hub.checks(sha))) }),
    ],
    [
      'statuses',
      'GET',
      /^\/commits\/(\w+)\/status$/,
      (sha, { page }) => ({ statuses: page(numbered(hub.statuses(sha))) }),
    ],
    [
      'workflows',
      'GET',
      /^\/actions\/runs$/,
      (_, { query, page }) => ({ workflow_runs: page(numbered(hub.workflows(query.get('head_sha')))) }),
    ],
    ['log', 'GET', /^\/actions\/jobs\/(\d+)\/logs$/, (id) => hub.logs[id] ?? ''],
  ];
  const graphql = {
    Threads({ after }) {
      const from = Number(after ?? 0);
      const nodes = hub.threads.slice(from, from + 100).map((thread) => ({
        ...thread,
        comments: { nodes: thread.comments.map((each, index) => ({ ...each, id: `${thread.id}C${index}` })) },
      }));
      return {
        repository: {
          pullRequest: {
            reviewThreads: {
              nodes,
              pageInfo: { hasNextPage: from + 100 < hub.threads.length, endCursor: String(from + 100) },
            },
          },
        },
      };
    },
    Reply: ({ thread, body }) =>
      hub.threads.find(({ id }) => id === thread).comments.push({ ...comment(body, 'OWNER'), viewerDidAuthor: true }) &&
      {},
    PullRequestByNumber() {
      const [{ number, state, draft, base, branch }] = hub.pulls;
      const commits = { nodes: [{ commit: { oid: hub.head() } }] };
      return {
        repository: {
          pullRequest: {
            id: 'PR',
            number,
            state: state.toUpperCase(),
            isDraft: draft,
            baseRefName: base,
            headRefName: branch,
            mergeStateStatus: 'CLEAN',
            commits,
          },
        },
      };
    },
    PullRequestReadyForReview: () => Object.assign(hub.pulls[0], { draft: false }) && {},
    PullRequestMerge({ input }) {
      if (input.expectedHeadOid !== hub.head())
        throw new Error('Head branch was modified. Review and try the merge again.');
      hub.merges.push(input);
      if (!hub.queue) hub.completeMerge();
      return {};
    },
  };
  hub.completeMerge = () => {
    git('update-ref', `refs/heads/${hub.pulls[0].base}`, hub.head());
    Object.assign(hub.pulls[0], { state: 'closed', merged_at: new Date().toISOString() });
  };

  function route({ method, url }, body) {
    const { pathname, searchParams: query } = new URL(url, 'http://api.github.com');
    if (pathname === '/graphql') {
      const name = /(?:query|mutation) (\w+)/.exec(body.query)[1];
      // Anything else is gh asking which fields the schema has.
      return [name, () => ({ data: graphql[name]?.(body.variables) ?? {} })];
    }
    const path = pathname.replace('/repos/acme/shop', '');
    const [name, , pattern, answer] = rest.find(([, verb, pattern]) => verb === method && pattern.test(path));
    const page = (items) => items.slice((query.get('page') - 1) * 100, query.get('page') * 100);
    return [name, () => answer(pattern.exec(path)[1], { query, body, page })];
  }

  const server = createServer(async (request, response) => {
    const send = (status, value) =>
      response
        .writeHead(status, { 'content-type': typeof value === 'string' ? 'text/plain' : 'application/json' })
        .end(typeof value === 'string' ? value : JSON.stringify(value));
    try {
      const [name, answer] = route(request, JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}'));
      hub.calls.push(name);
      const failure = await hub.before?.(name);
      const value = failure ? { message: 'Scripted failure' } : answer();
      await hub.after?.(name);
      send(failure || 200, value);
    } catch (error) {
      send(422, { message: error.message });
    }
  });
  const socket = join(box.home, 'gh.sock');
  await new Promise((listening) => server.listen(socket, listening));
  onTestFinished(() => server.close().closeAllConnections());

  mkdirSync(join(box.home, 'gh'));
  writeFileSync(join(box.home, 'gh/config.yml'), `version: "1"\nhttp_unix_socket: ${socket}\n`);
  Object.assign(box.env, { GH_CONFIG_DIR: join(box.home, 'gh'), GH_TOKEN: 'dummy' });
  box.git('init', '--quiet', '--bare', bare);
  git('config', 'receive.denyNonFastForwards', 'true');
  box.git('config', `url.${bare}.insteadOf`, `${URL_OF_REPO}.git`);
  box.git('remote', 'add', 'origin', `${URL_OF_REPO}.git`);
  box.git('push', '--quiet', 'origin', 'main');

  /** Commits to a branch from another clone, as a colleague would. */
  hub.pushAsSomeoneElse = (branch, file, content) => {
    const clone = join(box.home, `clone-${hub.calls.length}`);
    box.git('clone', '--quiet', '--branch', branch, bare, clone);
    writeFileSync(join(clone, file), content);
    for (const args of [['add', '--all'], ['commit', '-m', 'Theirs'], ['push']]) box.git('-C', clone, ...args);
  };
  return hub;
}
