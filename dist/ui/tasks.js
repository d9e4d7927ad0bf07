"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.taskReports = taskReports;
const proof_js_1 = require("../guard/proof.js");
const lanes_js_1 = require("../loop/lanes.js");
const tasks_js_1 = require("../loop/tasks.js");
const outline_js_1 = require("../work/plan/outline.js");
function taskReports(loop) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const waiting = (0, tasks_js_1.waitsFor)(tasks);
    return tasks.map((task) => {
        const { id, title, needs, iterations, tokens, cost } = task;
        const status = statusOf(loop, task);
        const commit = (status === 'done' && task.commit) || null;
        const proof = status === 'done' ? (0, proof_js_1.proofOfTask)(loop, task.key) : null;
        const shown_by = (proof && task.shown?.by) || [];
        return {
            id,
            title,
            needs,
            status,
            note: noteOf(loop, task, waiting(task)),
            iterations,
            tokens,
            cost,
            commit,
            proof,
            shown_by,
            agent: (proof && task.agent) || null,
        };
    });
}
function statusOf(loop, task) {
    if (task.status === 'open' && !task.required)
        return 'skipped';
    const isRunning = loop.status === 'running' && (0, lanes_js_1.isUnderWay)(loop, task.key) && (0, tasks_js_1.isLeft)(task);
    return isRunning ? 'running' : task.status;
}
function noteOf(loop, task, waitsFor) {
    if (task.status === 'done')
        return '';
    if (task.status === 'skipped')
        return 'You skipped it.';
    if (task.status === 'parked')
        return task.note;
    if (!task.required && loop.tasks.chosen)
        return 'It is not named by --task.';
    if (!task.required)
        return 'The plan has it as optional, deferred or cancelled.';
    const stopped = waitsFor.find(({ status }) => status !== 'open');
    if (stopped)
        return `It waits for task ${stopped.id}, which is ${stopped.status}.`;
    return task.why ?? '';
}
