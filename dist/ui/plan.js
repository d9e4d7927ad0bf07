"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planLines = planLines;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const plan_js_1 = require("../loop/plan.js");
const task_name_js_1 = require("../loop/task-name.js");
const task_order_js_1 = require("../loop/task-order.js");
function planLines(plan, leftOut) {
    const rows = (0, task_order_js_1.taskOrder)(plan).map((task) => [task.id, (0, text_js_1.oneLine)((0, task_name_js_1.bareTitle)(task), 70), remarkOn(task, leftOut)]);
    return (0, columns_js_1.columns)(rows, '  ');
}
function remarkOn(task, leftOut) {
    if ((0, plan_js_1.isDone)(task))
        return 'done';
    if (leftOut.has(task.id))
        return 'left out';
    const criteria = task.criteria.length || task.items.filter(({ text }) => text !== task.title).length;
    const remarks = [];
    if (criteria > 0)
        remarks.push(`${criteria} ${criteria === 1 ? 'criterion' : 'criteria'}`);
    if (task.needs.length > 0)
        remarks.push(`needs ${task.needs.join(', ')}`);
    return remarks.join('; ');
}
