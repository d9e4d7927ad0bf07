"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.markApproved = exports.gate = void 0;
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("../loop/loop.js");
const gate_js_1 = require("./gate.js");
const plan_js_1 = require("./plan.js");
const state_js_1 = require("./state.js");
const state = (0, state_js_1.gateState)('approval', (z) => z.object({ approved: z.string() }), { approved: '' });
exports.gate = {
    when: ['task', 'claim'],
    judge: async (context) => (context.moment === 'task' ? judgeTasks(context) : judgeWhole(context)),
};
const markApproved = (loop, content) => (0, loop_js_1.update)(loop, state.set(loop, { approved: content }));
exports.markApproved = markApproved;
function judgeTasks({ loop, tasks }) {
    const titles = (0, text_js_1.firstFew)(tasks, 5)
        .map((title) => `"${(0, text_js_1.oneLine)(title)}"`)
        .join(', ');
    const feedback = `Ticked${loop.settings.verify.some(({ final }) => !final) ? ', and the checks pass' : ''}: ${titles}. Before the next task, verify the result yourself ` +
        'as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour.';
    if (!loop.settings.approve_each) {
        (0, plan_js_1.markChecked)(loop, tasks);
        return (0, gate_js_1.retry)('', feedback);
    }
    const changes = { approval: { request: `the finished task ${titles}`, tasks } };
    const detail = `${titles} is finished, and waits for your approval.`;
    return { kind: 'pause', reason: 'approval', detail, feedback: [feedback], changes };
}
async function judgeWhole(context) {
    const { loop } = context;
    if (!loop.settings.approve_each)
        return (0, gate_js_1.pass)('');
    const content = (await context.snapshot())?.content ?? `iteration ${loop.iteration}`;
    if (state.of(loop).approved === content)
        return (0, gate_js_1.pass)('approved by the person');
    const changes = { approval: { request: 'the finished work', content } };
    return { kind: 'pause', reason: 'approval', detail: 'The work is finished, and waits for your approval.', changes };
}
