// Plans with one JSON object on each line, which is also how Beads exports its issues.
import type { Draft, Edit, Format } from './format.js';
import { editJson, parseJson } from './json.js';
import { type Fields, isFields } from './records/entries.js';
import { type Change, readRecords } from './records/read.js';

const BEADS_NOTICE =
  'The plan is an export of a Beads database, which bd owns, so it must not be edited. Issues are closed with: bd close ID';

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

const linksOf = ({ dependencies }: Fields): Fields[] => [dependencies].flat().filter(isFields);

const isBeads = (file: string, issues: Fields[]): boolean =>
  /(?:^|[\\/.])beads[\\/.]/i.test(file) ||
  issues.some((issue) => 'issue_type' in issue || linksOf(issue).some((link) => 'depends_on_id' in link));

/** Takes the marks away, and has a parent wait for its children, as it does in bd. */
function asBeads(drafts: Draft[], issues: Fields[]): Draft[] {
  const byId = new Map(drafts.map((draft) => [draft.ownId, draft]));
  for (const issue of issues) {
    const child = byId.get(String(issue.id));
    for (const link of linksOf(issue).filter(({ type }) => type === 'parent-child')) {
      const parent = byId.get(String(link.depends_on_id));
      const waitsForParent = child?.needs?.some(({ name }) => name === parent?.ownId);
      if (!waitsForParent) parent?.needs?.push({ name: String(issue.id), ifUnknown: 'prose' });
    }
  }
  // What a closed issue once needed may since have been deleted, and no longer matters.
  const isClosed = ({ items }: Draft) => items.every(({ done, optional }) => done || optional);
  return drafts.map((draft) => ({
    ...draft,
    mark: undefined,
    needs: isClosed(draft) ? draft.needs?.map(({ name }) => ({ name, ifUnknown: 'prose' })) : draft.needs,
  }));
}
