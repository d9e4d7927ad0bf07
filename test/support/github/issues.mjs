// The issues of the scripted GitHub.

export const issueOf = (hub, number) => hub.issues.find((issue) => issue.number === Number(number));

export function listIssues({ hub, query, page }) {
  const shown = hub.issues.map((issue) => show(hub, issue));
  return page(
    shown.filter(({ state, labels }) => state === query.get('state') && labels.includes(query.get('labels'))),
  );
}

export const linked =
  (kind) =>
  ({ hub, id, page }) =>
    page(issueOf(hub, id)[kind].map((number) => show(hub, issueOf(hub, number))));

export function addRemark({ hub, id, body }) {
  const issue = issueOf(hub, id);
  issue.remarks = [
    ...(issue.remarks ?? []),
    { ...body, author_association: 'OWNER', user: { login: hub.viewer, type: 'User' } },
  ];
  return issue.remarks.at(-1);
}

const show = (hub, { blockedBy = [], parts = [], remarks = [], ...issue }) => ({
  state: 'open',
  labels: ['ralph'],
  body: null,
  author_association: 'OWNER',
  user: { login: 'me', type: 'User' },
  repository_url: `https://api.github.com/repos/${hub.name}`,
  comments: remarks.length,
  sub_issues_summary: { total: parts.length },
  issue_dependencies_summary: {
    blocked_by: blockedBy.filter((number) => issueOf(hub, number).state !== 'closed').length,
  },
  ...issue,
});
