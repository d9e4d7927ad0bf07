"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mayPrompt = mayPrompt;
exports.reserveIteration = reserveIteration;
const lanes_js_1 = require("../../loop/lanes.js");
const limits_js_1 = require("../../loop/limits.js");
const loop_js_1 = require("../../loop/loop.js");
const SMALLEST_SHARE = 0.01;
function mayPrompt(loop, worker, busy) {
    const iteration = worker.phase === 'between' ? loop.iteration : worker.iteration - 1;
    if ((0, limits_js_1.limitReached)({ ...loop, phase: 'between', iteration }))
        return false;
    const prompting = busy.filter(({ kind }) => kind === 'work').length;
    if (prompting === 0)
        return true;
    if ((0, lanes_js_1.workersOf)(loop).some(({ limited_until }) => limited_until > Date.now()))
        return false;
    const { max_tokens, max_cost } = loop.settings;
    const average = loop.usage.tokens / Math.max(loop.iteration - prompting, 1);
    if (max_tokens && loop.usage.tokens + prompting * average >= max_tokens)
        return false;
    return !max_cost || unallotted(loop) >= SMALLEST_SHARE;
}
function reserveIteration(view, total, tasksLeft) {
    const holding = (0, lanes_js_1.workersOf)(view).filter(({ allowance }) => allowance > 0).length;
    const sharing = Math.max(Math.min(view.settings.parallel, tasksLeft) - holding, 1);
    const allowance = unallotted(view) / sharing;
    const allotted = (0, loop_js_1.update)(view, { worker: { allowance } });
    if ((0, loop_js_1.isCutShort)(view))
        return allotted;
    return (0, loop_js_1.update)(allotted, { phase: 'unfinished', iteration: total + 1, messages: { guidance_given: [] } });
}
function unallotted(loop) {
    const allotted = (0, lanes_js_1.workersOf)(loop).reduce((sum, { allowance }) => sum + allowance, 0);
    return Math.max((loop.settings.max_cost ?? 0) - loop.usage.cost - allotted, 0);
}
