"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readyTasksOf = readyTasksOf;
const errors_js_1 = require("../../base/errors.js");
const tasks_js_1 = require("../../loop/tasks.js");
const outline_js_1 = require("../../work/plan/outline.js");
const read_js_1 = require("../../work/plan/read.js");
function readyTasksOf(loop) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return { tasks: (0, outline_js_1.tasksOf)(loop), ready: [] };
    const tasks = (0, outline_js_1.refreshOutline)(loop, plan);
    return { tasks, ready: longestChainFirst((0, tasks_js_1.readyTasks)(tasks), tasks.filter(tasks_js_1.isLeft)) };
}
function longestChainFirst(ready, left) {
    const lengths = chainLengths(left);
    const rank = ({ id, status }) => (status === 'open' ? (lengths.get(id) ?? 1) : 0);
    return ready.toSorted((a, b) => rank(b) - rank(a));
}
function chainLengths(tasks) {
    const nodes = new Map(tasks.map(({ id, needs }) => [id, { needs, dependants: 0, length: 1 }]));
    const neededBy = (needs) => needs.flatMap((id) => nodes.get(id) ?? []);
    for (const needed of tasks.flatMap(({ needs }) => neededBy(needs)))
        needed.dependants++;
    const known = [...nodes.values()].filter(({ dependants }) => dependants === 0);
    for (const { needs, length } of known) {
        for (const needed of neededBy(needs)) {
            needed.length = Math.max(needed.length, length + 1);
            if (--needed.dependants === 0)
                known.push(needed);
        }
    }
    return new Map([...nodes].map(([id, { length }]) => [id, length]));
}
