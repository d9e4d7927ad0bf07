"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.markTasks = markTasks;
exports.markingsIn = markingsIn;
exports.reopenSetAside = reopenSetAside;
const errors_js_1 = require("../../base/errors.js");
const plan_js_1 = require("../../loop/plan.js");
const tasks_js_1 = require("../../loop/tasks.js");
const mark_js_1 = require("../../plans/mark.js");
const outline_js_1 = require("./outline.js");
const read_js_1 = require("./read.js");
function markTasks(loop, tasks, done) {
    for (const [id, marking] of markingsIn((0, read_js_1.planOf)(loop), tasks, done))
        (0, mark_js_1.markTaskInFile)(loop.folder, (0, read_js_1.planFileOf)(loop), id, marking);
}
function markingsIn(plan, tasks, done) {
    const byTitle = (0, plan_js_1.pairUp)(plan.tasks.map(({ title }) => title), tasks.map(({ title }) => title));
    return tasks.flatMap(({ id, title, givenItems }, index) => {
        const atSamePlace = plan.tasks.find((task) => task.id === id && (task.hasOwnId || task.title.startsWith(title)));
        const found = atSamePlace ?? plan.tasks[byTitle[index] ?? -1];
        return found ? [[found.id, done ? true : { keep: givenItems }]] : [];
    });
}
function reopenSetAside(loop) {
    if ((0, read_js_1.tryPlanOf)(loop) instanceof errors_js_1.Refusal)
        return;
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const isHalfMarked = (task) => task.began > 0 && task.status !== 'done' && (task.marks?.count ?? 0) > (task.marked_before ?? 0);
    for (const { id, givenItems } of new Set([...(0, tasks_js_1.claimedTasks)(loop, tasks), ...tasks.filter(isHalfMarked)])) {
        (0, mark_js_1.markTaskInFile)(loop.folder, (0, read_js_1.planFileOf)(loop), id, { keep: givenItems });
    }
}
