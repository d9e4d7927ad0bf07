"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.workerOf = workerOf;
exports.reviewerOf = reviewerOf;
exports.budgetOf = budgetOf;
const goal_js_1 = require("../loop/goal.js");
const loop_js_1 = require("../loop/loop.js");
function workerOf(loop) {
    const { settings } = loop;
    const commands = settings.verify.map(({ run }) => run).concat((0, goal_js_1.goalOf)(settings)?.command ?? []);
    return { host: settings.host, args: settings.host_args, commands, readOnly: false, env: (0, loop_js_1.workerEnvironment)(loop) };
}
function reviewerOf(loop, provider) {
    return { ...workerOf(loop), ...provider, commands: [], readOnly: true };
}
function budgetOf(loop) {
    const { max_cost } = loop.settings;
    if (!max_cost || !(0, loop_js_1.hasRunner)(loop))
        return undefined;
    const left = Math.max(max_cost - loop.usage.cost, 0);
    return loop.worker?.allowance ? Math.min(loop.worker.allowance, left) : left;
}
