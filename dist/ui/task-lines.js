"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.currentTaskName = void 0;
exports.tallyOf = tallyOf;
exports.taskLines = taskLines;
exports.taskName = taskName;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const tasks_js_1 = require("../loop/tasks.js");
const outline_js_1 = require("../work/plan/outline.js");
const tasks_js_2 = require("./tasks.js");
const words_js_1 = require("./words.js");
function tallyOf(loop, needs) {
    const tasks = (0, tasks_js_2.taskReports)(loop);
    if (tasks.length === 0)
        return '';
    const count = (wanted) => tasks.filter(({ status }) => status === wanted).length;
    const left = tasks.length - count('done') - count('skipped') - needs.length;
    const parts = [`${count('done')} done`];
    if (needs.length > 0)
        parts.push(`${needs.length} ${needs.length === 1 ? 'needs' : 'need'} you`);
    if (left > 0)
        parts.push(`${left} left`);
    if (count('skipped') > 0)
        parts.push(`${count('skipped')} skipped`);
    return `${parts.join(', ')}.`;
}
function taskLines(loop, most, whereElse) {
    const tasks = (0, tasks_js_2.taskReports)(loop);
    if (tasks.length === 0)
        return [];
    const shown = mostTelling(tasks, most);
    const lines = (0, columns_js_1.columns)([['TASK', 'RESULT', 'ITER', 'COST', 'COMMIT', 'TITLE'], ...shown.map(cellsOf)], '  ');
    if (shown.length < tasks.length)
        lines.push(`  (${tasks.length - shown.length} more: ${whereElse})`);
    return ['Tasks:', ...lines];
}
const currentTaskName = (loop) => taskName(loop, loop.tasks.current);
exports.currentTaskName = currentTaskName;
function taskName(loop, key) {
    const task = (0, outline_js_1.tasksOf)(loop).find((each) => each.key === key);
    return task && `task ${(0, text_js_1.oneLine)(task.id, 24)}: ${(0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 80)}`;
}
function cellsOf(task) {
    const title = (0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 60);
    return [
        (0, text_js_1.oneLine)(task.id, 24),
        task.status,
        task.iterations > 0 ? String(task.iterations) : '-',
        (0, words_js_1.costOf)(task),
        task.commit?.slice(0, 7) ?? '-',
        task.note ? `${title} (${(0, text_js_1.oneLine)(task.note, 50)})` : title,
    ];
}
function mostTelling(tasks, most) {
    const frontier = tasks.findLastIndex(({ iterations, status }) => iterations > 0 || status === 'running');
    const distanceOf = ({ status }, index) => {
        if (status === 'running')
            return -2;
        return status === 'parked' ? -1 : Math.abs(index - frontier);
    };
    const ranked = tasks.map((task, index) => ({ task, distance: distanceOf(task, index) }));
    ranked.sort((a, b) => a.distance - b.distance);
    const chosen = new Set(ranked.slice(0, most).map(({ task }) => task));
    return tasks.filter((task) => chosen.has(task));
}
