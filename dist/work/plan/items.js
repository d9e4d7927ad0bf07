"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startItems = exports.seenItems = void 0;
exports.noteDeletions = noteDeletions;
exports.acceptItems = acceptItems;
const plan_js_1 = require("../../loop/plan.js");
const gate_state_js_1 = require("../../store/gate-state.js");
const list_js_1 = require("../../store/migrations/list.js");
exports.seenItems = (0, gate_state_js_1.gateFile)('plan', (z) => {
    const texts = z.array(z.string());
    return z.object({
        open: texts,
        done: texts,
        deleted: texts,
        checked: texts.optional(),
        requiredOnly: z.boolean().optional(),
    });
}, { perWorker: true });
const startItems = (loop, plan) => exports.seenItems.write(loop, { ...textsOf(plan), deleted: [], requiredOnly: true });
exports.startItems = startItems;
function noteDeletions(loop, plan) {
    const before = itemsBefore(loop, plan);
    const now = textsOf(plan);
    if (JSON.stringify([before.open, before.done]) === JSON.stringify([now.open, now.done]))
        return before.deleted;
    const candidates = [...now.open, ...(0, plan_js_1.unpaired)(before.done, now.done).added];
    const deleted = (0, plan_js_1.unpaired)([...before.open, ...before.deleted], candidates).gone;
    exports.seenItems.write(loop, { ...before, ...now, deleted });
    return deleted;
}
function acceptItems(loop, plan) {
    const before = itemsBefore(loop, plan);
    const now = textsOf(plan);
    const { gone, added } = (0, plan_js_1.unpaired)([...before.open, ...before.done], [...now.open, ...now.done]);
    exports.seenItems.write(loop, { ...before, ...now, deleted: (0, plan_js_1.unpaired)(before.deleted, added).gone });
    return gone;
}
function textsOf(plan) {
    const counted = plan.tasks.filter((task) => task.required || (0, plan_js_1.isDone)(task));
    const criteria = counted.flatMap((task) => task.criteria.map((text) => ({ text, done: (0, plan_js_1.isDone)(task) })));
    const all = [...(0, plan_js_1.itemsOf)(plan), ...criteria];
    const texts = (wanted) => all.filter(({ done }) => done === wanted).map(({ text }) => text);
    return { open: texts(false), done: texts(true) };
}
function itemsBefore(loop, plan) {
    const seen = exports.seenItems.read(loop);
    if (seen.requiredOnly)
        return seen;
    const { open, done } = textsOf(plan);
    const required = list_js_1.migrations.version1().requiredItems(seen.open, [...open, ...done], plan.source);
    const upgraded = { ...seen, open: required, requiredOnly: true };
    exports.seenItems.write(loop, upgraded);
    return upgraded;
}
