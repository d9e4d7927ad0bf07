"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planFilesOf = exports.gate = void 0;
exports.worklistOf = worklistOf;
const text_js_1 = require("../base/text.js");
const gate_js_1 = require("../loop/gate.js");
const goal_js_1 = require("../loop/goal.js");
const tags_js_1 = require("../loop/tags.js");
exports.gate = {
    when: ['iteration'],
    options: ['plan', 'task', 'until_moved'],
    prepare: async (loop, setup) => (await worklistOf(loop)?.prepare?.(loop, setup)) ?? {},
    judge,
};
function worklistOf({ settings }) {
    if (settings.write_plan)
        return require('./planning.js').worklist;
    if ((0, goal_js_1.isScored)(settings))
        return require('./score/tries.js').worklist;
    if (settings.plan)
        return require('./plan/gate.js').worklist;
    return settings.until_moved ? require('./moved.js').worklist : undefined;
}
async function judge(context) {
    const { signal } = context.loop.work;
    if (signal.kind === 'blocked') {
        const feedback = [
            'You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone.',
        ];
        return { kind: 'pause', reason: 'blocked', detail: `The agent is blocked: ${(0, text_js_1.clip)(signal.text, 1000)}`, feedback };
    }
    if (signal.kind === 'approval') {
        const changes = { approval: { request: signal.text } };
        const detail = `The agent asks for approval: ${signal.text}`;
        return { kind: 'pause', reason: 'approval', detail, feedback: [], changes };
    }
    return worklistOf(context.loop)?.judge(context) ?? judgeReply(context.loop);
}
function judgeReply({ settings, work: { signal } }) {
    const { completion_promise: promise, verify } = settings;
    if (promise === null)
        return verify.length > 0 ? { ...(0, gate_js_1.pass)('left to the checks'), reason: 'verified' } : (0, gate_js_1.retry)('');
    if (signal.kind === 'promise')
        return { ...(0, gate_js_1.pass)(`the agent promised ${promise}`), reason: 'promise' };
    if (signal.kind !== 'near-miss')
        return (0, gate_js_1.retry)('');
    const hint = `Your last reply did not end the loop: ${signal.text}. Only the tag ${(0, tags_js_1.promiseTag)(promise)} on a line of its own does.`;
    return (0, gate_js_1.retry)('', hint);
}
const planFilesOf = (loop) => worklistOf(loop)?.ownFiles?.(loop) ?? [];
exports.planFilesOf = planFilesOf;
