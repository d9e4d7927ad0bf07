"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.anchorOf = void 0;
exports.tasksSection = tasksSection;
exports.iterationsOfNoTask = iterationsOfNoTask;
const text_js_1 = require("../../base/text.js");
const proof_words_js_1 = require("../../guard/proof-words.js");
const state_js_1 = require("../../guard/state.js");
const tasks_js_1 = require("../../loop/tasks.js");
const outline_js_1 = require("../../work/plan/outline.js");
const tasks_js_2 = require("../tasks.js");
const words_js_1 = require("../words.js");
const evidence_js_1 = require("./evidence.js");
const html_js_1 = require("./html.js");
const iteration_js_1 = require("./iteration.js");
function tasksSection({ loop, iterations }) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    if (tasks.length === 0)
        return html_js_1.NOTHING;
    const reports = (0, tasks_js_2.taskReports)(loop);
    const items = tasks.map((task, index) => {
        const own = iterations.filter((iteration) => iteration.task === task.key);
        return taskItem(loop, task, reports[index], own);
    });
    return (0, html_js_1.section)('Tasks', (0, html_js_1.html) `<div class="card tasks">${items}</div>`);
}
function iterationsOfNoTask({ loop, iterations }) {
    const keys = new Set((0, outline_js_1.tasksOf)(loop).map(({ key }) => key));
    return iterations.filter(({ task = '' }) => !keys.has(task));
}
const anchorOf = ({ key }) => `task-${key}`;
exports.anchorOf = anchorOf;
function taskItem(loop, view, task, iterations) {
    const [line, anchor] = [taskLine(task, (0, proof_words_js_1.shownWords)(view.shown)), (0, exports.anchorOf)(view)];
    if (iterations.length === 0)
        return (0, html_js_1.html) `<div class="task" id="${anchor}"><div class="line">${line}</div></div>`;
    const findings = (0, state_js_1.allFindings)(loop)
        .filter((finding) => finding.task === view.key)
        .map(evidence_js_1.findingItem);
    const shown = task.shown_by.map((name) => (0, html_js_1.html) `<li>Fails without it: <code>${name}</code></li>`);
    const evidence = findings.length + shown.length > 0 ? (0, html_js_1.html) `<ul>${findings}${shown}</ul>` : html_js_1.NOTHING;
    const items = iterations.map((iteration) => (0, iteration_js_1.iterationItem)(loop, iteration, iterations.length === 1));
    const open = task.proof === 'doubtful' ? (0, html_js_1.html) ` open` : html_js_1.NOTHING;
    return (0, html_js_1.html) `<details class="task" id="${anchor}"${open}><summary class="line">${line}</summary>${evidence}${items}</details>`;
}
function taskLine(task, evidence) {
    const tone = task.proof === 'doubtful' ? 'caution' : task.status;
    const result = task.proof && task.proof !== 'unchecked' ? task.proof : task.status;
    const spent = task.iterations > 0 ? `${(0, text_js_1.plural)(task.iterations, 'iteration')} · ${(0, words_js_1.costOf)(task)}` : '';
    return (0, html_js_1.html) `<span class="tone ${tone}">${result}</span>
<span class="title"><b>${task.id}.</b> ${(0, tasks_js_1.bareTitle)(task)}<span class="quiet note">${(0, text_js_1.oneLine)(task.proof ? evidence : task.note, 300)}</span></span>
<span class="quiet">${spent}</span><code class="quiet" title="Its commit">${task.commit?.slice(0, 7) ?? ''}</code>`;
}
