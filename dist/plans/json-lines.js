"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
const json_js_1 = require("./json.js");
const entries_js_1 = require("./records/entries.js");
const read_js_1 = require("./records/read.js");
const BEADS_NOTICE = 'The plan is an export of a Beads database, which bd owns, so it must not be edited. Issues are closed with: bd close ID';
exports.format = {
    read(source, file) {
        const lines = source.split('\n');
        const rows = lines
            .flatMap((text, line) => (/^\s*(?:\/\/.*)?\s*$/.test(text) ? [] : { line, record: (0, json_js_1.parseJson)(text, line + 1) }))
            .filter(({ record }) => !(0, entries_js_1.isFields)(record) || (record._type ?? 'issue') === 'issue');
        const records = rows.map(({ record }) => record);
        function edit({ path, ...change }) {
            const line = rows[Number(path[0])]?.line ?? 0;
            const offset = lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, 0);
            const { start, end, text } = (0, json_js_1.editJson)(lines[line] ?? '', { ...change, path: path.slice(1) });
            return { start: offset + start, end: offset + end, text };
        }
        const drafts = (0, read_js_1.readRecords)(records, edit);
        const issues = records.filter(entries_js_1.isFields);
        return isBeads(file, issues) ? { drafts: asBeads(drafts, issues), notice: BEADS_NOTICE } : { drafts };
    },
};
const linksOf = ({ dependencies }) => [dependencies].flat().filter(entries_js_1.isFields);
const isBeads = (file, issues) => /(?:^|[\\/.])beads[\\/.]/i.test(file) ||
    issues.some((issue) => 'issue_type' in issue || linksOf(issue).some((link) => 'depends_on_id' in link));
function asBeads(drafts, issues) {
    const byId = new Map(drafts.map((draft) => [draft.ownId, draft]));
    for (const issue of issues) {
        const child = byId.get(String(issue.id));
        for (const link of linksOf(issue).filter(({ type }) => type === 'parent-child')) {
            const parent = byId.get(String(link.depends_on_id));
            const waitsForParent = child?.needs?.some(({ name }) => name === parent?.ownId);
            if (!waitsForParent)
                parent?.needs?.push({ name: String(issue.id), ifUnknown: 'prose' });
        }
    }
    const isClosed = ({ items }) => items.every(({ done, optional }) => done || optional);
    return drafts.map((draft) => ({
        ...draft,
        mark: undefined,
        needs: isClosed(draft) ? draft.needs?.map(({ name }) => ({ name, ifUnknown: 'prose' })) : draft.needs,
    }));
}
