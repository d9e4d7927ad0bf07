"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
const json_js_1 = require("./json.js");
const entries_js_1 = require("./records/entries.js");
const read_js_1 = require("./records/read.js");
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
const BEADS_NOTICE = 'The plan is an export of a Beads database, so it must not be edited, and it may be stale: bd export -o FILE renews it. ' +
    'Ralph closes no issue. Close those that are done with: bd close ID';
const NOT_WORK = ['gate', 'merge-request', 'molecule', 'message'];
const linksOf = ({ dependencies }) => [dependencies].flat().filter(entries_js_1.isFields);
const isBeads = (file, issues) => /(?:^|[\\/.])beads[\\/.][^\\/]*$/i.test(file) ||
    issues.some((issue) => 'issue_type' in issue || linksOf(issue).some((link) => 'depends_on_id' in link));
function asBeads(drafts, issues) {
    const byId = new Map(drafts.map((draft) => [draft.ownId, draft]));
    const ownNeeds = new Map(drafts.map(({ ownId, needs = [] }) => [ownId, [...needs]]));
    for (const issue of issues) {
        const child = byId.get(String(issue.id));
        for (const link of linksOf(issue).filter(({ type }) => type === 'parent-child')) {
            const parent = byId.get(String(link.depends_on_id));
            const waitsForParent = child?.needs?.some(({ name }) => name === parent?.ownId);
            if (waitsForParent)
                continue;
            const inherited = (ownNeeds.get(parent?.ownId) ?? []).filter(({ name }) => !name.startsWith(`${parent?.ownId}.`) && name !== child?.ownId);
            child?.needs?.push(...inherited);
            parent?.needs?.push({ name: String(issue.id), ifUnknown: 'prose' });
        }
    }
    const held = heldBack(drafts, issues);
    return drafts.map((draft) => ({
        ...draft,
        mark: undefined,
        items: held.has(draft.ownId) ? draft.items.map((item) => ({ ...item, optional: true })) : draft.items,
        needs: isClosed(draft) ? draft.needs?.map(({ name }) => ({ name, ifUnknown: 'prose' })) : draft.needs,
    }));
}
function heldBack(drafts, issues) {
    const isHeld = (issue) => issue.status !== 'closed' &&
        (issue.status === 'deferred' ||
            Date.parse(String(issue.defer_until)) > Date.now() ||
            NOT_WORK.includes(String(issue.issue_type)) ||
            linksOf(issue).some(({ type }) => type === 'conditional-blocks'));
    const held = new Set(issues.filter(isHeld).map(({ id }) => String(id)));
    for (const id of held) {
        for (const draft of drafts)
            if (!isClosed(draft) && draft.needs?.some(({ name }) => name === id))
                held.add(draft.ownId);
    }
    return held;
}
const isClosed = ({ items }) => items.every(({ done, optional }) => done || optional);
