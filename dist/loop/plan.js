"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.byUrgency = exports.itemsOf = exports.isOpen = exports.isDone = exports.decidingItems = void 0;
exports.dueTasks = dueTasks;
exports.agendaOf = agendaOf;
exports.unpaired = unpaired;
const text_js_1 = require("../base/text.js");
const decidingItems = ({ items, required }) => required ? items.filter(({ optional }) => !optional) : items;
exports.decidingItems = decidingItems;
const isDone = (task) => (0, exports.decidingItems)(task).every(({ done }) => done);
exports.isDone = isDone;
const isOpen = (task) => task.required && !(0, exports.isDone)(task);
exports.isOpen = isOpen;
const itemsOf = ({ tasks }) => tasks.flatMap(({ items }) => items).filter(({ done, optional }) => done || !optional);
exports.itemsOf = itemsOf;
const byUrgency = (a, b) => Number(a.lastCheck) - Number(b.lastCheck) || a.priority - b.priority;
exports.byUrgency = byUrgency;
function dueTasks({ tasks }) {
    const open = tasks.filter(exports.isOpen);
    const openIds = new Set(open.map(({ id }) => id));
    return open.filter(({ needs }) => !needs.some((id) => openIds.has(id))).sort(exports.byUrgency);
}
function agendaOf(plan, perIteration) {
    const [current, ...later] = dueTasks(plan);
    if (!current)
        return [];
    const items = (0, exports.decidingItems)(current);
    const open = items.filter(({ done }) => !done).map(({ text }) => text);
    const total = current.criteria.length || items.length;
    const remaining = current.criteria.length > 0 ? current.criteria : open;
    const counted = plan.tasks.filter((task) => task.required || (0, exports.isDone)(task));
    const upcoming = later.slice(0, Math.max(0, perIteration - open.length));
    const marking = current.howToMark
        ? `${current.howToMark}, and record the evidence in the plan, leaving the wording of items alone`
        : 'leave the plan as it is';
    const lines = [
        `Current task (${counted.filter(exports.isDone).length} of ${counted.length} done): ${(0, text_js_1.oneLine)(current.title, 200)}`,
        `DoD ${total - remaining.length}/${total}, remaining: ${listed(remaining)}`,
    ];
    if (upcoming.length > 0)
        lines.push(`Then: ${listed(upcoming.map(({ title }) => title))}`);
    if (plan.notice)
        lines.push(plan.notice);
    lines.push('Rules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; ' +
        `${marking}; stop only when truly blocked.`);
    return lines;
}
const listed = (texts) => (0, text_js_1.firstFew)(texts, 12)
    .map((text) => (0, text_js_1.oneLine)(text, 200))
    .join('; ');
function unpaired(earlier, later) {
    const waiting = new Map();
    for (const text of earlier) {
        const key = keyOf(text);
        if (!waiting.get(key)?.push(text))
            waiting.set(key, [text]);
    }
    const take = (key) => waiting.get(key)?.pop() !== undefined;
    const inexact = later.filter((text) => !take(keyOf(text)));
    const added = inexact.filter((text) => {
        const key = keyOf(text).slice(0, 1000);
        return ![...key.matchAll(/ /g)].reverse().some(({ index }) => take(key.slice(0, index)));
    });
    return { gone: [...waiting.values()].flat(), added };
}
const keyOf = (text) => (0, text_js_1.collapse)(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')) || text;
