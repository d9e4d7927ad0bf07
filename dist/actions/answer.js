"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.answerRequest = answerRequest;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const approval_js_1 = require("../gates/approval.js");
const finding_js_1 = require("../guard/finding.js");
const state_js_1 = require("../guard/state.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const questions_js_1 = require("../loop/questions.js");
const tasks_js_1 = require("../loop/tasks.js");
const transitions_js_1 = require("../loop/transitions.js");
const trust_js_1 = require("../loop/trust.js");
const outline_js_1 = require("../work/plan/outline.js");
const control_js_1 = require("./control.js");
const select_js_1 = require("./select.js");
const steer_js_1 = require("./steer.js");
async function answerRequest(request, verb, text, taskName) {
    (0, trust_js_1.requirePerson)(request.caller, verb);
    const note = (0, control_js_1.checkGuidance)(text);
    let answered;
    const loop = await (0, control_js_1.changeLoop)(request, verb, (found) => {
        const task = taskName ? (0, select_js_1.taskNamed)(found, taskName) : undefined;
        const question = requestToAnswer(found, verb, task);
        answered = question ? answerQuestion(found, question, verb, note) : answerFindings(found, task, verb, note);
        return answered.loop;
    });
    return { ...answered, loop };
}
function requestToAnswer(loop, verb, task) {
    const requests = (0, questions_js_1.requestsOf)(loop).filter((question) => !task || question.task === task.key);
    if (requests.length <= 1)
        return requests[0];
    const lines = requests.map(({ task: key, text }) => `Task ${(0, tasks_js_1.taskIdOf)(loop, key ?? '')}: ${(0, text_js_1.oneLine)(text, 300)}`);
    throw new errors_js_1.Refusal(`Several requests are open:\n${(0, text_js_1.bullets)(lines)}\nName one: ralph ${verb} ${loop.id} --task ID`);
}
function answerQuestion(loop, question, verb, note) {
    const { text: request, content, finished } = question;
    const text = `You ${verb === 'approve' ? 'approved' : 'rejected'}: ${request}`;
    const consequence = finished ? 'Rework it.' : 'Do not do it; find another way.';
    const answer = withNote(verb === 'approve' ? `Approved: ${request}` : `Rejected: ${request}\n${consequence}`, note);
    const settled = (asker) => {
        const unasked = (0, questions_js_1.withoutQuestions)(asker, ({ id }) => id === question.id);
        return verb === 'approve' && !finished ? (0, questions_js_1.withCommandsGranted)(unasked, request) : unasked;
    };
    const parked = (0, outline_js_1.tasksOf)(loop).find(({ key, status }) => key === question.task && status === 'parked');
    if (parked)
        return { loop: (0, steer_js_1.withTaskSteered)(settled(loop), parked, answer), text, clearsFindings: false };
    if (loop.status !== 'paused')
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} takes that answer once it has paused.`);
    const answered = (asker) => {
        const open = settled(asker);
        const next = verb === 'approve'
            ? (0, approval_js_1.markApproved)(content ? (0, loop_js_1.update)(open, (0, state_js_1.clearedByPerson)(open)) : open, question)
            : (0, loop_js_1.update)(open, { phase: 'between', messages: { feedback: [] } });
        const isSilent = verb === 'approve' && content && !note;
        return (0, transitions_js_1.pause)(isSilent ? next : (0, transitions_js_1.withGuidance)(next, answer), 'user', text, 'person');
    };
    return {
        loop: question.worker ? (0, lanes_js_1.changeWorker)(loop, question.worker, answered) : answered(loop),
        text,
        clearsFindings: false,
    };
}
function answerFindings(loop, task, verb, note) {
    const findings = (0, state_js_1.openFindings)(loop).filter((finding) => !task || finding.task === task.key);
    const whose = task ? `task ${task.id}` : `loop ${(0, loop_js_1.titleOf)(loop)}`;
    if (task && findings.length === 0)
        throw new errors_js_1.Refusal(`Task ${task.id} has no request and no finding to ${verb}.`);
    if (findings.length === 0 || (!task && (verb === 'reject' || loop.status === 'running'))) {
        const advice = findings.length > 0 && loop.settings.plan ? ' To answer the findings of a task, add --task ID.' : '';
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is not waiting for an approval.${advice}`);
    }
    if (!task || verb === 'approve') {
        return {
            loop: (0, loop_js_1.update)(loop, (0, state_js_1.clearedByPerson)(loop, task?.key)),
            text: `You cleared the findings of ${whose}.`,
            clearsFindings: true,
        };
    }
    const feedback = `These changes are rejected. Undo each, and do the task without them:\n${(0, text_js_1.quoted)((0, text_js_1.bullets)((0, finding_js_1.listFindings)(findings)))}`;
    return {
        loop: (0, steer_js_1.withTaskSteered)(loop, task, withNote(feedback, note)),
        text: `You sent ${whose} back.`,
        clearsFindings: false,
    };
}
const withNote = (text, note) => (note ? `${text}\nNote: ${note}` : text);
