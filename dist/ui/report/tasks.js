"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.anchorOf = void 0;
exports.tasksSection = tasksSection;
exports.iterationsOfNoTask = iterationsOfNoTask;
const text_js_1 = require("../../base/text.js");
const tasks_js_1 = require("../../loop/tasks.js");
const outline_js_1 = require("../../work/plan/outline.js");
const tasks_js_2 = require("../tasks.js");
const words_js_1 = require("../words.js");
const html_js_1 = require("./html.js");
const iteration_js_1 = require("./iteration.js");
function tasksSection({ loop, iterations }) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    if (tasks.length === 0)
        return html_js_1.NOTHING;
    const reports = (0, tasks_js_2.taskReports)(loop);
    const items = tasks.map((task, index) => {
        const own = iterations.filter((iteration) => iteration.task === task.key);
        return taskItem(loop, (0, exports.anchorOf)(task), reports[index], own);
    });
    return (0, html_js_1.section)('Tasks', (0, html_js_1.html) `<div class="card tasks">${items}</div>`);
}
function iterationsOfNoTask({ loop, iterations }) {
    const keys = new Set((0, outline_js_1.tasksOf)(loop).map(({ key }) => key));
    return iterations.filter(({ task = '' }) => !keys.has(task));
}
const anchorOf = ({ key }) => `task-${key}`;
exports.anchorOf = anchorOf;
function taskItem(loop, anchor, task, iterations) {
    const line = taskLine(task);
    if (iterations.length === 0)
        return (0, html_js_1.html) `<div class="task" id="${anchor}"><div class="line">${line}</div></div>`;
    const items = iterations.map((iteration) => (0, iteration_js_1.iterationItem)(loop, iteration, iterations.length === 1));
    return (0, html_js_1.html) `<details class="task" id="${anchor}"><summary class="line">${line}</summary>${items}</details>`;
}
function taskLine(task) {
    const spent = task.iterations > 0 ? `${(0, text_js_1.plural)(task.iterations, 'iteration')} · ${(0, words_js_1.costOf)(task)}` : '';
    return (0, html_js_1.html) `<span class="tone ${task.status}">${task.status}</span>
<span class="title"><b>${task.id}.</b> ${(0, tasks_js_1.bareTitle)(task)}<span class="quiet note">${(0, text_js_1.oneLine)(task.note, 300)}</span></span>
<span class="quiet">${spent}</span><code class="quiet" title="Its commit">${task.commit?.slice(0, 7) ?? ''}</code>`;
}
