"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.markTasks = markTasks;
exports.idsIn = idsIn;
const plan_js_1 = require("../../loop/plan.js");
const mark_js_1 = require("../../plans/mark.js");
const read_js_1 = require("./read.js");
function markTasks(loop, tasks, done) {
    for (const id of idsIn((0, read_js_1.planOf)(loop), tasks))
        (0, mark_js_1.markTaskInFile)(loop.folder, (0, read_js_1.planFileOf)(loop), id, done);
}
function idsIn(plan, tasks) {
    const byTitle = (0, plan_js_1.pairUp)(plan.tasks.map(({ title }) => title), tasks.map(({ title }) => title));
    return tasks.flatMap(({ id, title }, index) => {
        const atSamePlace = plan.tasks.find((task) => task.id === id && (task.hasOwnId || task.title.startsWith(title)));
        return (atSamePlace ?? plan.tasks[byTitle[index] ?? -1])?.id ?? [];
    });
}
