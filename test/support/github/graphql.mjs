export function graphqlRoute(hub, { query, variables }) {
  const name = /(?:query|mutation) (\w+)/.exec(query)[1];
  // Any other operation is gh asking which fields the schema has.
  return { name, run: () => ({ data: OPERATIONS[name]?.(hub, variables) ?? {} }) };
}

const OPERATIONS = {
  LastEdit(hub, { number }) {
    return {
      repository: { issue: { lastEditedAt: hub.issues.find((each) => each.number === number).editedAt ?? null } },
    };
  },

  Threads(hub, { after }) {
    const from = Number(after ?? 0);
    const nodes = hub.threads.slice(from, from + 100).map((thread) => ({
      ...thread,
      comments: { nodes: thread.comments.map((each, index) => ({ ...each, id: `${thread.id}C${index}` })) },
    }));
    const pageInfo = { hasNextPage: from + 100 < hub.threads.length, endCursor: String(from + 100) };
    return { repository: { pullRequest: { reviewThreads: { nodes, pageInfo } } } };
  },

  Reply(hub, { thread, body }) {
    const author = { login: hub.viewer, __typename: 'User' };
    const { comments } = hub.threads.find(({ id }) => id === thread);
    comments.push({ body, author, authorAssociation: 'OWNER', viewerDidAuthor: true });
  },

  PullRequestByNumber(hub) {
    const [{ number, state, draft, base, branch }] = hub.pulls;
    const pullRequest = {
      id: 'PR',
      number,
      state: state.toUpperCase(),
      isDraft: draft,
      baseRefName: base,
      headRefName: branch,
      mergeStateStatus: 'CLEAN',
      commits: { nodes: [{ commit: { oid: hub.head() } }] },
    };
    return { repository: { pullRequest } };
  },

  PullRequestReadyForReview(hub) {
    hub.pulls[0].draft = false;
  },

  PullRequestMerge(hub, { input }) {
    if (input.expectedHeadOid !== hub.head())
      throw new Error('Head branch was modified. Review and try the merge again.');
    if (hub.viewer && !hub.settings.permissions.push)
      throw new Error(`${hub.viewer} does not have the correct permissions to execute \`MergePullRequest\``);
    if (hub.rules.some((rule) => forbids(rule, input.mergeMethod.toLowerCase())))
      throw new Error('Repository rule violations found');
    hub.merges.push(input);
    if (!hub.queue) hub.completeMerge();
  },
};

function forbids({ type, parameters }, method) {
  if (type === 'required_linear_history') return method === 'merge';
  return type === 'pull_request' && !parameters.allowed_merge_methods.includes(method);
}
