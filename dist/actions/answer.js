"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.answerRequest = answerRequest;
const errors_js_1 = require("../base/errors.js");
const approval_js_1 = require("../gates/approval.js");
const state_js_1 = require("../guard/state.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const questions_js_1 = require("../loop/questions.js");
const refusals_js_1 = require("../loop/refusals.js");
const transitions_js_1 = require("../loop/transitions.js");
const trust_js_1 = require("../loop/trust.js");
const control_js_1 = require("./control.js");
async function answerRequest(request, verb, text) {
    (0, trust_js_1.requirePerson)(request.caller, verb);
    const note = (0, control_js_1.checkGuidance)(text);
    let clearsFindings = false;
    const changed = await (0, control_js_1.changeLoop)(request, verb, (loop) => {
        const approval = (0, questions_js_1.requestOf)(loop);
        if (!approval || loop.status !== 'paused') {
            clearsFindings = verb === 'approve' && loop.status !== 'running' && (0, state_js_1.openFindings)(loop).length > 0;
            if (clearsFindings)
                return withoutDoubt(loop);
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is not waiting for an approval.`);
        }
        const answer = verb === 'approve' ? approve : reject;
        const answered = (asker) => answer((0, questions_js_1.withoutQuestions)(asker, ({ id }) => id === approval.id), approval, note);
        return approval.worker ? (0, lanes_js_1.changeWorker)(loop, approval.worker, answered) : answered(loop);
    });
    return { loop: changed, clearsFindings };
}
function approve(loop, approval, note) {
    const { text: request, content } = approval;
    let next = (0, approval_js_1.markApproved)(content ? withoutDoubt(loop) : loop, approval);
    if (!approval.finished)
        next = (0, refusals_js_1.withCommandsGranted)(next, request);
    if (!content || note)
        next = (0, transitions_js_1.withGuidance)(next, withNote(`Approved: ${request}`, note));
    return (0, transitions_js_1.pause)(next, 'user', `You approved: ${request}`, 'person');
}
function reject(loop, { text: request, finished }, note) {
    const consequence = finished ? 'Rework it.' : 'Do not do it; find another way.';
    const sentBack = (0, loop_js_1.update)(loop, { phase: 'between', messages: { feedback: [] } });
    const told = (0, transitions_js_1.withGuidance)(sentBack, withNote(`Rejected: ${request}\n${consequence}`, note));
    return (0, transitions_js_1.pause)(told, 'user', `You rejected: ${request}`, 'person');
}
const withoutDoubt = (loop) => (0, loop_js_1.update)(loop, (0, state_js_1.clearedByPerson)(loop));
const withNote = (text, note) => (note ? `${text}\nNote: ${note}` : text);
