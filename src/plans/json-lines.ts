// Plans with one JSON object on each line, which is also how Beads exports its issues.
import { asBeads, BEADS_NOTICE, isBeads } from './beads.js';
import type { Edit, Format } from './format.js';
import { editJson, parseJson } from './json.js';
import { isFields } from './records/entries.js';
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
