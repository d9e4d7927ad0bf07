"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planLines = planLines;
exports.writtenPlanMessage = writtenPlanMessage;
const columns_js_1 = require("../base/columns.js");
const errors_js_1 = require("../base/errors.js");
const platform_js_1 = require("../base/platform.js");
const text_js_1 = require("../base/text.js");
const list_js_1 = require("../hosts/list.js");
const plan_js_1 = require("../loop/plan.js");
const task_order_js_1 = require("../loop/task-order.js");
const tasks_js_1 = require("../loop/tasks.js");
const work_js_1 = require("../work/planning/work.js");
const words_js_1 = require("./words.js");
function planLines(plan, leftOut) {
    const rows = (0, task_order_js_1.taskOrder)(plan).map((task) => [task.id, (0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 70), remarkOn(task, leftOut)]);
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
function writtenPlanMessage(loop, syntax) {
    const plan = (0, work_js_1.writtenPlanOf)(loop);
    if (loop.status !== 'completed' || plan instanceof errors_js_1.Refusal)
        return undefined;
    const optional = plan.tasks.filter(({ required }) => !required).map(({ id }) => id);
    return [
        `Wrote ${loop.settings.write_plan} (${(0, words_js_1.spentBy)(loop).join(', ')}). Ralph reads ${(0, text_js_1.plural)(plan.tasks.length, 'task')} in it:`,
        ...planLines(plan, new Set(optional)),
        'Read it, and edit what you like. Then run it, or add --dry-run to try it first:',
        `  ${runCommand(loop, syntax)}`,
    ].join('\n');
}
function runCommand({ settings }, syntax) {
    const file = settings.write_plan;
    if (syntax !== 'terminal')
        return `${syntax}ralph ${file}`;
    const words = ['ralph', 'run', '--plan', file];
    if (settings.host !== (0, list_js_1.hostName)(''))
        words.push('--host', settings.host);
    return words.map(platform_js_1.platform.quote).join(' ');
}
