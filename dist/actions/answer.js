"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.answerRequest = answerRequest;
const errors_js_1 = require("../base/errors.js");
const approval_js_1 = require("../gates/approval.js");
const state_js_1 = require("../guard/state.js");
const access_js_1 = require("../loop/access.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const trust_js_1 = require("../loop/trust.js");
const workers_js_1 = require("../loop/workers.js");
const control_js_1 = require("./control.js");
async function answerRequest(request, verb, text) {
    (0, trust_js_1.requirePerson)(request.caller, verb);
    const note = (0, control_js_1.checkGuidance)(text);
    let clearsFindings = false;
    const changed = await (0, control_js_1.changeLoop)(request, verb, (loop) => {
        const { approval } = loop;
        if (!approval || loop.status !== 'paused') {
            clearsFindings = verb === 'approve' && loop.status !== 'running' && (0, state_js_1.openFindings)(loop).length > 0;
            if (clearsFindings)
                return withoutDoubt(loop);
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is not waiting for an approval.`);
        }
        const answer = verb === 'approve' ? approve : reject;
        const answered = (asker) => answer({ ...asker, approval: null }, approval, note);
        const worker = (0, workers_js_1.workersOf)(loop).find((each) => (0, access_js_1.isSame)(each.approval, approval));
        return worker ? (0, workers_js_1.changeWorker)({ ...loop, approval: null }, worker.number, answered) : answered(loop);
    });
    return { loop: changed, clearsFindings };
}
function approve(loop, approval, note) {
    const { request, content } = approval;
    let next = (0, approval_js_1.markApproved)(content ? withoutDoubt(loop) : loop, approval);
    if (!content || note)
        next = (0, transitions_js_1.withGuidance)(next, withNote(`Approved: ${request}`, note));
    return (0, transitions_js_1.pause)(next, 'user', `You approved: ${request}`, 'person');
}
function reject(loop, { request, tasks, content }, note) {
    const consequence = tasks || content ? 'Rework it.' : 'Do not do it; find another way.';
    const sentBack = (0, loop_js_1.update)(loop, { phase: 'between', messages: { feedback: [] } });
    const told = (0, transitions_js_1.withGuidance)(sentBack, withNote(`Rejected: ${request}\n${consequence}`, note));
    return (0, transitions_js_1.pause)(told, 'user', `You rejected: ${request}`, 'person');
}
const withoutDoubt = (loop) => (0, loop_js_1.update)(loop, (0, state_js_1.clearedByPerson)(loop));
const withNote = (text, note) => (note ? `${text}\nNote: ${note}` : text);
