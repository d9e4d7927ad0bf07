"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.answerRequest = answerRequest;
const errors_js_1 = require("../base/errors.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const trust_js_1 = require("../loop/trust.js");
const control_js_1 = require("./control.js");
async function answerRequest(request, verb, text) {
    (0, trust_js_1.requirePerson)(request.caller, verb);
    const note = (0, control_js_1.checkGuidance)(text);
    let tasks;
    const loop = await (0, control_js_1.changeLoop)(request, verb, (loop) => {
        if (!loop.approval || loop.status !== 'paused')
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is not waiting for an approval.`);
        tasks = loop.approval.tasks;
        return (verb === 'approve' ? approve : reject)(loop, loop.approval, note);
    });
    if (verb === 'approve' && tasks)
        (await import('../gates/plan.js')).markChecked(loop, tasks);
    return loop;
}
function approve(loop, { request, content }, note) {
    const told = content && !note ? [] : [`Approved: ${request}${note && `\nNote: ${note}`}`];
    const next = { ...loop, approval: null, approved: content ?? loop.approved, guidance: [...loop.guidance, ...told] };
    return (0, transitions_js_1.pause)(next, 'user', `You approved: ${request}`);
}
function reject(loop, { request, tasks, content }, note) {
    const told = `Rejected: ${request}\n${tasks || content ? 'Rework it.' : 'Do not do it; find another way.'}${note && `\nNote: ${note}`}`;
    return (0, transitions_js_1.pause)({ ...loop, approval: null, phase: 'between', feedback: [], guidance: [...loop.guidance, told] }, 'user', `You rejected: ${request}`);
}
