"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.asReadNow = asReadNow;
const plan_js_1 = require("../loop/plan.js");
function asReadNow(earlier, plan) {
    const counted = (0, plan_js_1.itemsOf)(plan).map(({ text }) => text);
    const { gone: uncounted } = (0, plan_js_1.unpaired)(earlier.open, counted);
    const { gone: deleted } = (0, plan_js_1.unpaired)(uncounted, textsThatDoNotCount(plan));
    const excused = (0, plan_js_1.unpaired)(uncounted, deleted).gone;
    const wasDone = new Set(earlier.done);
    const finished = plan.tasks.filter((task) => (0, plan_js_1.isDone)(task) && (0, plan_js_1.decidingItems)(task).every(({ text }) => wasDone.has(text)));
    const titles = finished.map(({ title }) => title);
    return {
        open: (0, plan_js_1.unpaired)(earlier.open, excused).gone,
        done: earlier.done,
        checked: [...earlier.checked, ...(0, plan_js_1.unpaired)(earlier.checked, titles).added],
    };
}
function textsThatDoNotCount(plan) {
    const items = plan.tasks.flatMap((task) => task.items);
    const boxes = [...plan.source.matchAll(/^[ \t]*[-*+] \[[^xX]\] (.+)/gm)].map(([, text = '']) => text);
    const { added: noItems } = (0, plan_js_1.unpaired)(items.map(({ text }) => text), boxes);
    return [
        ...items.filter(({ optional, done }) => optional && !done).map(({ text }) => text),
        ...plan.tasks.flatMap(({ required, criteria }) => (required ? [] : criteria)),
        ...noItems,
    ];
}
