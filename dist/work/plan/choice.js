"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.chooseTasks = chooseTasks;
const errors_js_1 = require("../../base/errors.js");
const loop_js_1 = require("../../loop/loop.js");
const task_name_js_1 = require("../../loop/task-name.js");
const tasks_js_1 = require("../../loop/tasks.js");
const outline_js_1 = require("./outline.js");
function chooseTasks(loop) {
    const names = loop.settings.task;
    if (names.length === 0)
        return undefined;
    const tasks = (0, outline_js_1.tasksOf)((0, loop_js_1.update)(loop, { tasks: { chosen: undefined } }));
    const chosen = names.map((name) => (0, task_name_js_1.taskIn)(tasks, name));
    if (loop.iteration === 0 && chosen.every(({ status }) => status === 'done')) {
        throw new errors_js_1.Refusal(`What --task names is done already: ${idsOf(chosen).join(', ')}. Name an open task.`);
    }
    ensureNeedsAreMet(chosen, tasks);
    const current = (0, tasks_js_1.currentTask)(loop, tasks);
    if (current?.status === 'open' && !chosen.includes(current)) {
        throw new errors_js_1.Refusal(`Task ${current.id} is under way, and its changes are in the files. Add --task ${current.id}, or give it up: ralph skip ${loop.id} ${current.id}`);
    }
    return chosen.map(({ key }) => key);
}
function ensureNeedsAreMet(chosen, tasks) {
    const waiting = (0, tasks_js_1.waitsFor)(tasks);
    for (const task of chosen.filter(({ status }) => status !== 'done')) {
        const missing = idsOf(waiting(task).filter((need) => !chosen.includes(need)));
        if (missing.length === 0)
            continue;
        const flags = missing.map((id) => `--task ${id}`).join(' ');
        throw new errors_js_1.Refusal(`Task ${task.id} needs task ${missing.join(', ')} to be done first. Add ${flags}`);
    }
}
const idsOf = (tasks) => tasks.map(({ id }) => id);
