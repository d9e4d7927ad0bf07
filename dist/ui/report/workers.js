"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.workersSection = workersSection;
const text_js_1 = require("../../base/text.js");
const tasks_js_1 = require("../../loop/tasks.js");
const outline_js_1 = require("../../work/plan/outline.js");
const html_js_1 = require("./html.js");
function workersSection({ loop, journal }) {
    const stretches = stretchesOf(journal, loop.status === 'running');
    const start = stretches[0]?.from ?? 0;
    if (!start)
        return html_js_1.NOTHING;
    const end = stretches.reduce((latest, { to }) => Math.max(latest, to), start + 1);
    const percent = (ms) => ((100 * ms) / (end - start)).toFixed(2);
    const tasks = new Map((0, outline_js_1.tasksOf)(loop).map((task) => [task.key, task]));
    function bar({ task: key, activity, from, to }) {
        const task = tasks.get(key ?? '');
        const name = task ? `Task ${task.id}: ${(0, tasks_js_1.bareTitle)(task)}` : 'The final claim';
        const place = `left: ${percent(from - start)}%; width: ${percent(to - from)}%`;
        const title = `${name}, ${activity === 'working' ? 'agent' : 'gates'}, ${(0, text_js_1.span)(to - from)}`;
        return (0, html_js_1.html) `<span class="${activity}" style="${place}" title="${title}">${activity === 'working' ? (task?.id ?? '') : ''}</span>`;
    }
    const numbers = [...new Set(stretches.map(({ worker }) => worker))].sort((a, b) => a - b);
    const rows = numbers.map((number) => {
        const bars = stretches.filter(({ worker }) => worker === number).map(bar);
        return (0, html_js_1.html) `<div class="worker"><span class="quiet">Worker ${number}</span><div>${bars}</div></div>`;
    });
    const legend = 'Blue is an agent on that task, green its gates and landing.';
    const axis = (0, html_js_1.html) `<div class="axis quiet"><span>${(0, text_js_1.clockTime)(start)}</span><span>${legend}</span><span>${(0, text_js_1.clockTime)(end)}</span></div>`;
    return (0, html_js_1.section)('Workers', (0, html_js_1.html) `<figure>${rows}${axis}</figure>`);
}
function stretchesOf(journal, isRunning) {
    const stretches = [];
    const open = new Map();
    for (const entry of journal) {
        if (entry.type === 'status' && entry.reason === 'interrupted')
            open.clear();
        const at = Date.parse(entry.at);
        for (const stretch of open.values())
            stretch.to = at;
        if (entry.type !== 'worker')
            continue;
        const { worker, task, activity } = entry;
        open.delete(worker);
        if (activity !== 'working' && activity !== 'checking')
            continue;
        const stretch = { worker, task, activity, from: at, to: at };
        stretches.push(stretch);
        open.set(worker, stretch);
    }
    if (isRunning)
        for (const stretch of open.values())
            stretch.to = Date.now();
    return stretches;
}
