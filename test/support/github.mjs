// A scripted GitHub API on a local socket, over real bare repositories. The real gh talks to it.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { graphqlRoute } from './github/graphql.mjs';
import { failure, Reply } from './github/replies.mjs';
import { restRoute } from './github/rest.mjs';

export const job = (name, conclusion, more) => ({
  name,
  conclusion,
  status: conclusion ? 'completed' : 'in_progress',
  ...more,
});

/** Whatever a test makes later is newer. */
let seconds = 0;
const later = () => new Date(++seconds * 1000).toISOString();

export const review = (state, commit_id, author_association = 'COLLABORATOR', body = '') => ({
  state,
  commit_id,
  submitted_at: later(),
  author_association,
  body,
  user: { login: author_association.toLowerCase(), type: 'User' },
});
export const comment = (body, authorAssociation = 'MEMBER', author = { login: 'member', __typename: 'User' }) => ({
  body,
  publishedAt: later(),
  authorAssociation,
  author,
  viewerDidAuthor: false,
});

/**
 * Makes the repository acme/shop the project's `origin`. A test scripts it by setting the fields below.
 * `before` sees each request's name and may return a status or a `Reply` to fail with. `after` runs once the request
 * has had its effect, and may return a `Reply` to send in place of the real one.
 */
export async function scriptedGitHub(box) {
  const bare = addRepository(box, 'acme/shop', 'shop.git');
  box.git('remote', 'add', 'origin', addressOf('acme/shop'));
  box.git('push', '--quiet', 'origin', 'main');

  const git = (...args) => box.git('--git-dir', bare, ...args);
  const hub = {
    git,
    bare,
    /** Change it to rename the repository. */
    name: 'acme/shop',
    /** Null for the token of an App or of Actions. */
    viewer: 'me',
    /** By login. Everyone else can read. */
    permissions: {},
    settings: {
      default_branch: 'main',
      permissions: { pull: true, push: true },
      allow_squash_merge: true,
      allow_merge_commit: true,
      allow_rebase_merge: false,
    },
    rules: [],
    disabledWorkflows: [],
    logs: {},
    queue: false,
    checks: () => [],
    statuses: () => [],
    workflows: () => [],
    reviews: () => [],
    /** The comments in the Conversation tab. */
    remarks: [],
    mergeState: () => 'clean',

    /** Each has a `number`, a `title`, and perhaps `body`, `labels`, `events`, `editedAt`, `blockedBy`, `parts` and `remarks`. */
    issues: [],
    pulls: [],
    threads: [],
    merges: [],
    calls: [],
    head: () => (hub.pulls[0].owner === 'me' ? hub.fork.git : git)('rev-parse', hub.pulls[0].branch),
    replies: () => hub.threads.flatMap(({ comments }) => comments.filter(({ viewerDidAuthor }) => viewerDidAuthor)),

    addThread: (path, line, ...comments) =>
      hub.threads.push({ id: `T${hub.threads.length}`, isResolved: false, path, line, comments }),

    completeMerge() {
      if (hub.pulls[0].owner === 'me') git('fetch', '--quiet', hub.fork.bare, hub.pulls[0].branch);
      git('update-ref', `refs/heads/${hub.pulls[0].base}`, hub.head());
      Object.assign(hub.pulls[0], { state: 'closed', merged_at: new Date().toISOString() });
    },

    /** Commits to a branch from another clone, as a colleague would. */
    pushAsSomeoneElse(branch, file, content) {
      const clone = mkdtempSync(join(box.home, 'clone-'));
      box.git('clone', '--quiet', '--branch', branch, bare, clone);
      writeFileSync(join(clone, file), content);
      for (const args of [['add', '--all'], ['commit', '-m', 'Theirs'], ['push']]) box.git('-C', clone, ...args);
    },

    /** Forks the repository to me/shop, and adds that as a remote. */
    addFork(remote) {
      const folder = addRepository(box, 'me/shop', 'fork.git');
      hub.fork = { bare: folder, ownerType: 'User', git: (...args) => box.git('--git-dir', folder, ...args) };
      box.git('remote', 'add', remote, addressOf('me/shop'));
      box.git('push', '--quiet', remote, 'main');
    },
  };
  await serve(box, hub);
  return hub;
}

const addressOf = (name) => `https://github.com/${name}.git`;

function addRepository(box, name, folder) {
  const bare = join(box.home, folder);
  box.git('init', '--quiet', '--bare', bare);
  box.git('--git-dir', bare, 'config', 'receive.denyNonFastForwards', 'true');
  box.git('config', `url.${bare}.insteadOf`, addressOf(name));
  return bare;
}

async function serve(box, hub) {
  const server = createServer(async (request, response) => {
    const reply = await answer(hub, request).catch((error) => failure(422, error.message));
    reply.sendTo(response);
  });
  const socket = join(box.home, 'gh.sock');
  await new Promise((listening) => server.listen(socket, listening));
  onTestFinished(() => server.close().closeAllConnections());

  mkdirSync(join(box.home, 'gh'));
  writeFileSync(join(box.home, 'gh/config.yml'), `version: "1"\nhttp_unix_socket: ${socket}\n`);
  Object.assign(box.env, { GH_CONFIG_DIR: join(box.home, 'gh'), GH_TOKEN: 'dummy', GH_TELEMETRY: 'false' });
}

async function answer(hub, request) {
  const url = new URL(request.url, 'https://api.github.com');
  const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}');
  const { name, run } =
    url.pathname === '/graphql' ? graphqlRoute(hub, body) : restRoute(hub, request.method, url, body);
  hub.calls.push(name);
  const refusal = await hub.before?.(name);
  const result = refusal ? asFailure(refusal) : run();
  const replacement = await hub.after?.(name);
  return [replacement, result].find((each) => each instanceof Reply) ?? new Reply(200, result);
}

const asFailure = (refusal) => (refusal instanceof Reply ? refusal : failure(refusal, 'Scripted failure'));
