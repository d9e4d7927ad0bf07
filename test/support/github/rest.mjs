import { addRemark, issueOf, linked, listIssues } from './issues.mjs';
import { failure, redirect } from './replies.mjs';

/** Each has a name for tests, a method, a path within the repository, and what answers it. */
const ROUTES = [
  ['repository', 'GET', /^$/, ({ hub }) => ({ full_name: hub.name, ...hub.settings })],
  ['permission', 'GET', /^\/collaborators\/([^/]+)\/permission$/, permissionOf],
  ['rules', 'GET', /^\/rules\/branches\/(.+)$/, ({ hub, page }) => page(hub.rules)],
  ['find', 'GET', /^\/pulls$/, findPulls],
  ['create', 'POST', /^\/pulls$/, createPull],
  ['pull', 'GET', /^\/pulls\/(\d+)$/, ({ hub, id }) => show(hub, hub.pulls[id - 1])],
  ['describe', 'PATCH', /^\/pulls\/(\d+)$/, ({ hub, id, body }) => show(hub, Object.assign(hub.pulls[id - 1], body))],
  ['reviews', 'GET', /^\/pulls\/\d+\/reviews$/, ({ hub, page }) => page(hub.reviews())],
  [
    'remarks',
    'GET',
    /^\/issues\/(\d+)\/comments$/,
    ({ hub, id, page }) => page(issueOf(hub, id)?.remarks ?? hub.remarks),
  ],
  ['remark', 'POST', /^\/issues\/(\d+)\/comments$/, addRemark],
  ['issues', 'GET', /^\/issues$/, listIssues],
  ['events', 'GET', /^\/issues\/(\d+)\/events$/, ({ hub, id, page }) => page(issueOf(hub, id).events ?? [])],
  ['blockers', 'GET', /^\/issues\/(\d+)\/dependencies\/blocked_by$/, linked('blockedBy')],
  ['parts', 'GET', /^\/issues\/(\d+)\/sub_issues$/, linked('parts')],
  ['checks', 'GET', /^\/commits\/(\w+)\/check-runs$/, ({ hub, id, page }) => ({ check_runs: page(hub.checks(id)) })],
  ['statuses', 'GET', /^\/commits\/(\w+)\/status$/, ({ hub, id, page }) => ({ statuses: page(hub.statuses(id)) })],
  ['workflows', 'GET', /^\/actions\/runs$/, workflowRuns],
  ['workflow files', 'GET', /^\/actions\/workflows$/, workflowFiles],
  [
    'log',
    'GET',
    /^\/actions\/jobs\/(\d+)\/logs$/,
    ({ id }) => redirect(302, `https://logs.example.invalid/logs/${id}`),
  ],
];

export function restRoute(hub, method, { pathname, search, searchParams: query }, body) {
  if (pathname === '/user') return { name: 'user', run: () => viewerOf(hub) };
  if (pathname === '/repos/me/shop' && hub.fork) return { name: 'fork', run: () => forkOf(hub) };
  if (pathname.startsWith('/logs/')) return { name: 'log file', run: () => hub.logs[pathname.slice(6)] ?? '' };

  const [, name, path] = /^\/(?:repos\/([^/]+\/[^/]+)|repositories\/1)(.*)/.exec(pathname) ?? [];
  const isCurrentName = [undefined, hub.name, hub.fork && 'me/shop'].includes(name);
  if (!isCurrentName && name === 'acme/shop') {
    const location = `https://api.github.com/repositories/1${path}${search}`;
    return { name: 'moved', run: () => redirect(method === 'GET' ? 301 : 307, location) };
  }
  const route = ROUTES.find(([, verb, pattern]) => verb === method && pattern.test(path));
  if (!route || !isCurrentName) return { name: 'unknown', run: () => failure(404, 'Not Found') };

  const [routeName, , pattern, answer] = route;
  const page = (items) =>
    items
      .map((item, index) => ({ id: index + 1, ...item }))
      .slice((query.get('page') - 1) * 100, query.get('page') * 100);
  return {
    name: routeName,
    run: () => answer({ hub, repository: name ?? hub.name, id: pattern.exec(path)[1], query, body, page }),
  };
}

const viewerOf = ({ viewer }) => (viewer ? { login: viewer } : failure(403, 'Resource not accessible by integration'));

const forkOf = (hub) => ({
  full_name: 'me/shop',
  default_branch: 'main',
  owner: { type: hub.fork.ownerType },
  parent: { full_name: hub.name },
  permissions: { pull: true, push: true },
});

function permissionOf({ hub, id: login }) {
  if (hub.viewer && !hub.settings.permissions.push)
    return failure(403, 'Must have push access to view collaborator permission.');
  const role = hub.permissions[login] ?? 'read';
  return { role_name: role, permission: { maintain: 'write', triage: 'read' }[role] ?? role };
}

function findPulls({ hub, query }) {
  if (!query.has('head')) {
    const open = hub.pulls.filter(({ state }) => state === 'open');
    return open.map((pull) => ({
      ...pull,
      head: { ref: pull.branch },
      author_association: 'OWNER',
      user: { login: 'me' },
    }));
  }
  return hub.pulls
    .filter(({ owner, branch }) => `${owner ?? 'acme'}:${branch}` === query.get('head'))
    .map((pull) => show(hub, pull));
}

function createPull({ hub, repository, body: { head, ...fields } }) {
  const [branch, owner = repository.split('/')[0]] = head.split(':').reverse();
  hub.pulls.push({
    ...fields,
    repository,
    owner,
    branch,
    number: hub.pulls.length + 1,
    state: 'open',
    merged_at: null,
  });
  return show(hub, hub.pulls.at(-1));
}

function workflowRuns({ hub, query, page }) {
  return { workflow_runs: page(hub.workflows(query.get('head_sha'))) };
}

function workflowFiles({ hub, page }) {
  return { workflows: page(hub.disabledWorkflows.map((path) => ({ path, state: 'disabled_manually' }))) };
}

const show = (hub, pull) => ({
  ...pull,
  html_url: `https://github.com/${hub.name}/pull/${pull.number}`,
  head: { sha: hub.shownHead?.() ?? hub.head() },
  base: { sha: hub.git('rev-parse', pull.base) },
  mergeable_state: pull.draft ? 'draft' : hub.mergeState(),
});
