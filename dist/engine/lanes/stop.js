"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withOutcome = withOutcome;
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const lanes_js_1 = require("../../loop/lanes.js");
const limits_js_1 = require("../../loop/limits.js");
const loop_js_1 = require("../../loop/loop.js");
const questions_js_1 = require("../../loop/questions.js");
const transitions_js_1 = require("../../loop/transitions.js");
const decide_js_1 = require("../../work/plan/decide.js");
const outline_js_1 = require("../../work/plan/outline.js");
const read_js_1 = require("../../work/plan/read.js");
const ready_tasks_js_1 = require("./ready-tasks.js");
function withOutcome(loop) {
    const stopped = (0, lanes_js_1.workersOf)(loop)
        .filter(({ stop }) => stop)
        .sort((a, b) => a.iteration - b.iteration);
    const first = stopped.find(({ number }) => (0, questions_js_1.requestOfWorker)(loop, number)) ?? stopped[0];
    if (first)
        return stoppedLike(loop, first);
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return (0, transitions_js_1.pause)(loop, 'gate-error', `${plan.message} Mend it, and resume.`);
    const { tasks, ready } = (0, ready_tasks_js_1.readyTasksOf)(loop);
    const limit = (0, limits_js_1.limitReached)({ ...loop, phase: 'between' });
    const waitsForPerson = ready.length === 0 && !(0, lanes_js_1.workersOf)(loop).some(({ has_final_claim }) => has_final_claim);
    return limit && !waitsForPerson ? (0, transitions_js_1.fail)(loop, limit) : (0, transitions_js_1.pause)(loop, 'blocked', (0, decide_js_1.whatIsLeft)(tasks));
}
function stoppedLike(loop, worker) {
    const request = (0, questions_js_1.requestOfWorker)(loop, worker.number);
    const detail = request ? `${worker.detail}\n${whereToLook(loop, worker)}` : worker.detail;
    return { ...(0, loop_js_1.update)(loop, { detail, questions: { shown: request?.id ?? null } }), ...worker.stop };
}
function whereToLook(loop, worker) {
    const place = `The work is in ${(0, node_path_1.resolve)(loop.folder, worker.folder)}`;
    const task = (0, outline_js_1.tasksOf)(loop).find(({ key }) => key === worker.task);
    return task ? `${place}, and this shows it: ralph diff ${loop.id} --task ${task.id}` : place;
}
