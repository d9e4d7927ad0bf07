"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withOutcome = withOutcome;
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const outline_js_1 = require("../../gates/plan/outline.js");
const parking_js_1 = require("../../gates/plan/parking.js");
const read_js_1 = require("../../gates/plan/read.js");
const limits_js_1 = require("../../loop/limits.js");
const transitions_js_1 = require("../../loop/transitions.js");
const workers_js_1 = require("../../loop/workers.js");
const ready_tasks_js_1 = require("./ready-tasks.js");
function withOutcome(loop) {
    const stopped = (0, workers_js_1.workersOf)(loop)
        .filter(({ stop }) => stop)
        .sort((a, b) => a.iteration - b.iteration);
    const first = stopped.find(({ approval }) => approval) ?? stopped[0];
    if (first)
        return stoppedLike(loop, first);
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return (0, transitions_js_1.pause)(loop, 'gate-error', `${plan.message} Mend it, and resume.`);
    const { tasks, ready } = (0, ready_tasks_js_1.readyTasksOf)(loop);
    const limit = (0, limits_js_1.limitReached)({ ...loop, phase: 'between' });
    const waitsForPerson = ready.length === 0 && !(0, workers_js_1.workersOf)(loop).some(({ closing }) => closing);
    return limit && !waitsForPerson ? (0, transitions_js_1.fail)(loop, limit) : (0, transitions_js_1.pause)(loop, 'blocked', (0, parking_js_1.whatIsLeft)(tasks));
}
function stoppedLike(loop, worker) {
    const { stop, approval } = worker;
    const detail = approval
        ? `${worker.detail}
${whereToLook(loop, worker)}`
        : worker.detail;
    return { ...loop, ...stop, detail, approval };
}
function whereToLook(loop, worker) {
    const place = `The work is in ${(0, node_path_1.resolve)(loop.folder, worker.folder)}`;
    const task = (0, outline_js_1.tasksOf)(loop).find(({ key }) => key === worker.task);
    return task ? `${place}, and this shows it: ralph diff ${loop.id} --task ${task.id}` : place;
}
