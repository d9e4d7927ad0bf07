"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.judge = judge;
const text_js_1 = require("../base/text.js");
const gate_js_1 = require("./gate.js");
const plan_js_1 = require("./plan.js");
async function judge(context) {
    const { loop, tasks } = context;
    if (!tasks)
        return loop.approve_each ? judgeWhole(context) : (0, gate_js_1.pass)('');
    const titles = (0, text_js_1.firstFew)(tasks, 5)
        .map((title) => `"${(0, text_js_1.oneLine)(title)}"`)
        .join(', ');
    const feedback = `Ticked${loop.verify.some(({ final }) => !final) ? ', and the checks pass' : ''}: ${titles}. Before the next task, verify the result yourself ` +
        'as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour.';
    if (!loop.approve_each) {
        (0, plan_js_1.markChecked)(loop, tasks);
        return (0, gate_js_1.retry)('', feedback);
    }
    const facts = { approval: { request: `the finished task ${titles}`, tasks } };
    return {
        kind: 'pause',
        reason: 'approval',
        detail: `${titles} is finished, and waits for your approval.`,
        feedback: [feedback],
        facts,
    };
}
async function judgeWhole(context) {
    const content = (await context.snapshot())?.content ?? `iteration ${context.loop.iteration}`;
    if (context.loop.approved === content)
        return (0, gate_js_1.pass)('approved by the person');
    const facts = { approval: { request: 'the finished work', content } };
    return { kind: 'pause', reason: 'approval', detail: 'The work is finished, and waits for your approval.', facts };
}
