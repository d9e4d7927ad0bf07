"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.prepare = void 0;
exports.worklistOf = worklistOf;
exports.judge = judge;
const text_js_1 = require("../base/text.js");
const tags_js_1 = require("../loop/tags.js");
const gate_js_1 = require("./gate.js");
function worklistOf(loop) {
    if (loop.plan)
        return import('./plan.js');
    return loop.until_moved ? import('./moved.js') : undefined;
}
const prepare = async (loop, setup) => (await worklistOf(loop))?.prepare?.(loop, setup) ?? {};
exports.prepare = prepare;
async function judge(context) {
    const { signal, completion_promise: promise, verify } = context.loop;
    if (signal.kind === 'blocked') {
        const feedback = [
            'You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone.',
        ];
        return { kind: 'pause', reason: 'blocked', detail: `The agent is blocked: ${(0, text_js_1.clip)(signal.text, 1000)}`, feedback };
    }
    if (signal.kind === 'approval') {
        const facts = { approval: { request: signal.text } };
        return {
            kind: 'pause',
            reason: 'approval',
            detail: `The agent asks for approval: ${signal.text}`,
            feedback: [],
            facts,
        };
    }
    const worklist = await worklistOf(context.loop);
    if (worklist)
        return worklist.judge(context);
    if (promise === null)
        return verify.length > 0 ? { ...(0, gate_js_1.pass)('left to the checks'), reason: 'verified' } : (0, gate_js_1.retry)('');
    if (signal.kind === 'promise')
        return { ...(0, gate_js_1.pass)(`the agent promised ${promise}`), reason: 'promise' };
    if (signal.kind !== 'near-miss')
        return (0, gate_js_1.retry)('');
    return (0, gate_js_1.retry)('', `Your last reply did not end the loop: ${signal.text}. Only the tag ${(0, tags_js_1.promiseTag)(promise)} on a line of its own does.`);
}
