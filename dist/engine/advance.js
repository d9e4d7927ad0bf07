"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.judge = judge;
exports.readyIteration = readyIteration;
exports.noteFor = noteFor;
exports.confirmHandOver = confirmHandOver;
exports.finishMove = finishMove;
exports.leaveFiles = leaveFiles;
const locate_js_1 = require("../base/locate.js");
const claim_js_1 = require("../gates/claim.js");
const list_js_1 = require("../gates/list.js");
const edits_js_1 = require("../loop/edits.js");
const goal_js_1 = require("../loop/goal.js");
const loop_js_1 = require("../loop/loop.js");
const note_js_1 = require("../loop/note.js");
const step_js_1 = require("../loop/step.js");
const transitions_js_1 = require("../loop/transitions.js");
const driver_js_1 = require("./driver.js");
const mentioned_files_js_1 = require("./mentioned-files.js");
const run_gates_js_1 = require("./run-gates.js");
async function judge(ended, driver) {
    if ((0, edits_js_1.hasEdits)(ended))
        return (0, driver_js_1.whileDriving)(ended, (current) => (0, edits_js_1.pauseForEdits)(current, (0, locate_js_1.liveFile)(current)));
    const loop = await settle(ended);
    const judgement = await (0, run_gates_js_1.runGates)(loop, driver);
    let isClaimDue = false;
    const next = (0, driver_js_1.once)(loop, (current) => {
        const idle = (0, loop_js_1.update)(current, { owner: { judge: undefined, job: undefined } });
        if (!judgement || current.status !== 'running')
            return idle;
        const judged = judgement.apply({ ...idle, detail: '' });
        const { decision, moment } = judgement;
        isClaimDue = decision.kind === 'retry' && moment !== 'claim' && (0, claim_js_1.worklistOf)(judged)?.isClaimDue?.(judged) === true;
        if (isClaimDue && decision.kind === 'retry')
            return (0, loop_js_1.update)(judged, { messages: { feedback: decision.feedback } });
        return (0, step_js_1.step)(judged, decision);
    });
    if (next && isClaimDue)
        return judge(next, driver);
    return next ? finishMove(next) : (0, driver_js_1.whileOwning)(loop, withoutOwnMark);
}
async function readyIteration(due) {
    const loop = await settle(due);
    return loop.settings.plan ? tasks().beginTask(loop) : loop;
}
async function noteFor(loop, isNewConversation) {
    const due = (0, transitions_js_1.handOver)(loop, 0);
    const rules = (0, list_js_1.distinctGatesOf)(due).flatMap((gate) => gate.rules?.(due) ?? []);
    const agenda = (0, claim_js_1.worklistOf)(loop)?.agenda(loop) ?? [];
    return (0, note_js_1.note)(due, { rules: [...(0, mentioned_files_js_1.mentionedFiles)(loop), ...rules], agenda, isNewConversation });
}
function confirmHandOver(loop, also = (same) => same) {
    return (0, driver_js_1.once)(loop, (current) => also((0, transitions_js_1.handOver)(current, Date.now(), loop.messages.guidance.length)));
}
async function settle(loop) {
    const moved = await finishMove(loop);
    return moved.settings.plan ? tasks().dropSkippedTask(moved) : moved;
}
function withoutOwnMark(loop) {
    return loop.owner.judge?.pid === process.pid ? (0, loop_js_1.update)(loop, { owner: { judge: undefined } }) : loop;
}
async function finishMove(loop) {
    if (!loop.work.move)
        return loop;
    const { makeMove } = require('./steps.js');
    return makeMove(loop);
}
async function leaveFiles(loop) {
    if (!(0, goal_js_1.isScored)(loop.settings) || (0, loop_js_1.isOpen)(loop))
        return loop;
    return (await import('./best-files.js')).leaveBestFiles(loop);
}
const tasks = () => require('./tasks.js');
