"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isBeads = exports.BEADS_NOTICE = void 0;
exports.asBeads = asBeads;
const entries_js_1 = require("./records/entries.js");
exports.BEADS_NOTICE = 'The plan is an export of a Beads database, so it must not be edited, and it may be stale: bd export -o FILE renews it. ' +
    'Ralph closes no issue. Close those that are done with: bd close ID';
const NOT_WORK = ['gate', 'merge-request', 'molecule', 'message'];
const linksOf = ({ dependencies }) => [dependencies].flat().filter(entries_js_1.isFields);
const isBeads = (file, issues) => /(?:^|[\\/.])beads[\\/.][^\\/]*$/i.test(file) ||
    issues.some((issue) => 'issue_type' in issue || linksOf(issue).some((link) => 'depends_on_id' in link));
exports.isBeads = isBeads;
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
