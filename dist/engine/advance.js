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
const MOST_ROUNDS = 3;
async function judge(ended, driver, round = 1) {
    if ((0, edits_js_1.hasEdits)(ended))
        return (0, driver_js_1.whileDriving)(ended, (current) => (0, edits_js_1.pauseForEdits)(current, (0, locate_js_1.liveFile)(current)));
    const loop = await finishPendingMoves(ended);
    const judgement = await (0, run_gates_js_1.runGates)(loop, driver);
    const next = (0, driver_js_1.once)(loop, (current) => {
        const idle = (0, loop_js_1.update)(current, { owner: { judge: undefined, job: undefined } });
        return judgement && current.status === 'running' ? afterJudgement(idle, judgement) : idle;
    });
    if (!next)
        return (0, driver_js_1.whileOwning)(loop, withoutOwnMark);
    const isClaimDue = judgement && next.status === 'running' && next.phase === 'judging';
    if (!isClaimDue)
        return finishMove(next);
    if (round < MOST_ROUNDS)
        return judge(next, driver, round + 1);
    const detail = 'Not all of the best files can be brought back. Put back or delete those that were left, and resume.';
    return (0, driver_js_1.interrupt)(await finishMove(next), 'gate-error', detail);
}
function afterJudgement(loop, { apply, decision, moment }) {
    const judged = apply({ ...loop, detail: '' });
    if (decision.kind === 'retry' && moment !== 'claim' && (0, claim_js_1.worklistOf)(judged)?.isClaimDue?.(judged)) {
        return (0, loop_js_1.update)(judged, { messages: { feedback: decision.feedback } });
    }
    return (0, step_js_1.step)(judged, decision);
}
async function readyIteration(due) {
    const loop = await finishPendingMoves(due);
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
async function finishPendingMoves(loop) {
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
