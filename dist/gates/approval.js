"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
exports.markApproved = markApproved;
const text_js_1 = require("../base/text.js");
const gate_js_1 = require("../loop/gate.js");
const loop_js_1 = require("../loop/loop.js");
const gate_state_js_1 = require("../store/gate-state.js");
const state = (0, gate_state_js_1.gateState)('approval', (z) => z.object({ approved: z.string(), iteration: z.number().optional() }), {
    approved: '',
    iteration: undefined,
});
exports.gate = {
    when: ['task', 'claim'],
    judge: async (context) => {
        const { loop, claim } = context;
        return claim.kind === 'task' && !claim.isLast ? judgeTasks(loop, claim.tasks) : judgeWhole(context);
    },
};
function markApproved(loop, { content, finished }) {
    if (content)
        return (0, loop_js_1.update)(loop, state.set(loop, { approved: content }));
    return finished === 'task'
        ? (0, loop_js_1.update)(loop, { ...state.set(loop, { iteration: loop.iteration }), phase: 'judging' })
        : loop;
}
function judgeTasks(loop, tasks) {
    if (state.of(loop).iteration === loop.iteration)
        return (0, gate_js_1.pass)('approved by the person');
    const titles = (0, text_js_1.firstFew)(tasks.map(({ title }) => `"${(0, text_js_1.oneLine)(title)}"`), 5).join(', ');
    const question = { kind: 'approval', text: `the finished task ${titles}`, finished: 'task' };
    return { kind: 'pause', reason: 'approval', detail: `${titles} is finished, and waits for your approval.`, question };
}
async function judgeWhole(context) {
    const { loop } = context;
    const content = (await context.snapshot())?.content ?? `iteration ${loop.iteration}`;
    if (state.of(loop).approved === content)
        return (0, gate_js_1.pass)('approved by the person');
    const question = { kind: 'approval', text: 'the finished work', finished: 'whole', content };
    return { kind: 'pause', reason: 'approval', detail: 'The work is finished, and waits for your approval.', question };
}
