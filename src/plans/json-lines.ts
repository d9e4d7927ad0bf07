// Plans with one JSON object on each line, which is also how Beads exports its issues.

import type { Draft, Edit, Format } from './format.js';
import { editJson, parseJson } from './json.js';
import { type Fields, isFields } from './records/entries.js';
import { type Change, readRecords } from './records/read.js';

export const format: Format = {
  read(source, file) {
    const lines = source.split('\n');
    const rows = lines
      .flatMap((text, line) => (/^\s*(?:\/\/.*)?\s*$/.test(text) ? [] : { line, record: parseJson(text, line + 1) }))
      // Beads exports its memories along with its issues.
      .filter(({ record }) => !isFields(record) || (record._type ?? 'issue') === 'issue');
    const records = rows.map(({ record }) => record);

    function edit({ path, ...change }: Change): Edit {
      const line = rows[Number(path[0])]?.line ?? 0;
      const offset = lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, 0);
      const { start, end, text } = editJson(lines[line] ?? '', { ...change, path: path.slice(1) });
      return { start: offset + start, end: offset + end, text };
    }

    const drafts = readRecords(records, edit);
    const issues = records.filter(isFields);
    return isBeads(file, issues) ? { drafts: asBeads(drafts, issues), notice: BEADS_NOTICE } : { drafts };
  },
};

// What Beads adds to a list of issues. A task is ready here if `bd ready` would list it.

const BEADS_NOTICE =
  'The plan is an export of a Beads database, so it must not be edited, and it may be stale: bd export -o FILE renews it. ' +
  'Ralph closes no issue. Close those that are done with: bd close ID';

/** These wait for a person, a timer or another system. */
const NOT_WORK = ['gate', 'merge-request', 'molecule', 'message'];

const linksOf = ({ dependencies }: Fields): Fields[] => [dependencies].flat().filter(isFields);

const isBeads = (file: string, issues: Fields[]): boolean =>
  /(?:^|[\\/.])beads[\\/.][^\\/]*$/i.test(file) ||
  issues.some((issue) => 'issue_type' in issue || linksOf(issue).some((link) => 'depends_on_id' in link));

/** Takes the marks away, has a parent wait for its children, and leaves out what nobody could begin tonight. */
function asBeads(drafts: Draft[], issues: Fields[]): Draft[] {
  const byId = new Map(drafts.map((draft) => [draft.ownId, draft]));
  const ownNeeds = new Map(drafts.map(({ ownId, needs = [] }) => [ownId, [...needs]]));
  for (const issue of issues) {
    const child = byId.get(String(issue.id));
    for (const link of linksOf(issue).filter(({ type }) => type === 'parent-child')) {
      const parent = byId.get(String(link.depends_on_id));
      const waitsForParent = child?.needs?.some(({ name }) => name === parent?.ownId);
      if (waitsForParent) continue;
      const inherited = (ownNeeds.get(parent?.ownId) ?? []).filter(
        ({ name }) => !name.startsWith(`${parent?.ownId}.`) && name !== child?.ownId,
      );
      child?.needs?.push(...inherited);
      parent?.needs?.push({ name: String(issue.id), ifUnknown: 'prose' });
    }
  }

  const held = heldBack(drafts, issues);
  return drafts.map((draft) => ({
    ...draft,
    mark: undefined,
    items: held.has(draft.ownId) ? draft.items.map((item) => ({ ...item, optional: true })) : draft.items,
    // What a closed issue once needed may since have been deleted, and no longer matters.
    needs: isClosed(draft) ? draft.needs?.map(({ name }) => ({ name, ifUnknown: 'prose' })) : draft.needs,
  }));
}

/** The ids of the issues that are put off, are no work, or run only if another fails, and of all that wait for those. */
function heldBack(drafts: Draft[], issues: Fields[]): Set<string | undefined> {
  const isHeld = (issue: Fields) =>
    issue.status !== 'closed' &&
    (issue.status === 'deferred' ||
      Date.parse(String(issue.defer_until)) > Date.now() ||
      NOT_WORK.includes(String(issue.issue_type)) ||
      linksOf(issue).some(({ type }) => type === 'conditional-blocks'));
  const held = new Set<string | undefined>(issues.filter(isHeld).map(({ id }) => String(id)));
  // A set's loop also visits what is added on the way.
  for (const id of held) {
    for (const draft of drafts)
      if (!isClosed(draft) && draft.needs?.some(({ name }) => name === id)) held.add(draft.ownId);
  }
  return held;
}

const isClosed = ({ items }: Draft): boolean => items.every(({ done, optional }) => done || optional);
