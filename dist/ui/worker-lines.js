"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.workerLines = workerLines;
const text_js_1 = require("../base/text.js");
const lanes_js_1 = require("../loop/lanes.js");
const tasks_js_1 = require("./tasks.js");
const ACTIVITY_WORDS = {
    idle: 'waiting for a task',
    working: 'working',
    checking: 'gates',
    stopped: 'stopped',
};
function workerLines(loop, actions = new Map()) {
    if (loop.status !== 'running')
        return [];
    return (0, lanes_js_1.workersOf)(loop).map((worker) => {
        const task = worker.has_final_claim ? 'the final claim' : (0, text_js_1.oneLine)((0, tasks_js_1.taskName)(loop, worker.task) ?? '', 40);
        const doing = (0, text_js_1.oneLine)(doingOf(loop, worker, actions.get(worker.number)), 160);
        return [`Worker ${worker.number}`, task, doing].filter(Boolean).join(' · ');
    });
}
function doingOf(loop, worker, action) {
    const activity = (0, lanes_js_1.activityOf)(loop, worker);
    if (worker.detail)
        return worker.detail;
    return (activity === 'working' && action) || ACTIVITY_WORDS[activity];
}
