"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.dueTasks = exports.itemsOf = exports.isDone = void 0;
exports.agendaOf = agendaOf;
exports.unpaired = unpaired;
const text_js_1 = require("../base/text.js");
const isDone = ({ items }) => items.every(({ done }) => done);
exports.isDone = isDone;
const itemsOf = ({ tasks }) => tasks.flatMap(({ items }) => items);
exports.itemsOf = itemsOf;
const dueTasks = ({ tasks }) => tasks.filter((task) => !(0, exports.isDone)(task) && !task.waits);
exports.dueTasks = dueTasks;
function agendaOf(plan, perIteration) {
    const [current, ...later] = (0, exports.dueTasks)(plan);
    if (!current)
        return [];
    const open = current.items.filter(({ done }) => !done).map(({ text }) => text);
    const total = current.criteria?.length || current.items.length;
    const remaining = current.criteria?.length ? current.criteria : open;
    const list = (texts) => (0, text_js_1.firstFew)(texts, 12)
        .map((text) => (0, text_js_1.oneLine)(text, 200))
        .join('; ');
    const upcoming = later.slice(0, Math.max(0, perIteration - open.length));
    return [
        `Current task (${plan.tasks.filter(exports.isDone).length} of ${plan.tasks.length} done): ${(0, text_js_1.oneLine)(current.title, 200)}`,
        `DoD ${total - remaining.length}/${total}, remaining: ${list(remaining)}`,
        ...(upcoming.length > 0 ? [`Then: ${list(upcoming.map(({ title }) => title))}`] : []),
        `Rules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; ${plan.howToTick}, ` +
            'and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.',
    ];
}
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
