"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nextStep = nextStep;
const text_js_1 = require("../base/text.js");
const worktree_js_1 = require("../git/worktree.js");
const proof_js_1 = require("../guard/proof.js");
const state_js_1 = require("../guard/state.js");
const caller_js_1 = require("../loop/caller.js");
const lanes_js_1 = require("../loop/lanes.js");
const questions_js_1 = require("../loop/questions.js");
const retries_js_1 = require("../loop/retries.js");
const tasks_js_1 = require("../loop/tasks.js");
function nextStep(loop, syntax) {
    if (loop.removed_folder || loop.work.landed)
        return afterCompletion(loop);
    const step = byStatus(loop, syntax);
    if (loop.stopped_by === 'deletion' && (0, lanes_js_1.hasWorktrees)(loop))
        return `${step}\nTo set its work aside and remove its worktrees: ${(0, caller_js_1.spell)('terminal', 'cancel', loop)}`;
    return canLand(loop) ? `${step} Bring its work onto your branch with ralph land ${loop.id}.` : step;
}
function canLand(loop) {
    const hasResult = loop.status === 'completed' || Object.values(loop.tasks.records).some(({ status }) => status === 'done');
    return (hasResult && loop.status !== 'running' && loop.settings.deliver === 'edit-only' && (0, worktree_js_1.worktreeOf)(loop) !== undefined);
}
function byStatus(loop, syntax) {
    const resume = (0, caller_js_1.spell)(syntax, 'resume', loop);
    switch (loop.status) {
        case 'running':
            return '';
        case 'completed':
            return afterCompletion(loop);
        case 'failed':
            return `Continue with a higher limit: ${resume} --${loop.reason} ${doubledLimit(loop)}`;
        case 'cancelled':
            return `To take it up again: ${syntax === 'terminal' ? resume : `${resume} ${loop.id}`}`;
        case 'paused':
            return afterPause(loop, syntax, resume);
    }
}
function afterCompletion(loop) {
    const doubted = (0, state_js_1.openFindings)(loop).flatMap(({ task }) => (0, tasks_js_1.taskIdOf)(loop, task) ?? []);
    if ((0, proof_js_1.proofOf)(loop) === 'doubtful' && doubted.length > 0) {
        const task = `${loop.id} --task ${new Set(doubted).size === 1 && /^\w[\w.-]*$/.test(doubted.join('')) ? doubted[0] : 'TASK'}`;
        return `See it with ralph diff ${task}. Accept it with ralph approve ${task}, or send it back with ralph reject ${task}.`;
    }
    if ((0, proof_js_1.proofOf)(loop) === 'doubtful')
        return `See the change with ralph diff ${loop.id}. If the findings are fine, clear them with ralph approve ${loop.id}.`;
    return `See what it did with ralph log ${loop.id}, or ralph report ${loop.id}.`;
}
function afterPause(loop, syntax, resume) {
    if ((0, questions_js_1.requestOf)(loop))
        return `Answer with ${(0, caller_js_1.spell)(syntax, 'approve', loop)} or ${(0, caller_js_1.spell)(syntax, 'reject', loop)}.`;
    const wait = loop.owner.wake_at - Date.now();
    if (wait > 0 && wait <= retries_js_1.LONGEST_WAIT_MS)
        return `It goes on by itself at ${(0, text_js_1.clockTime)(loop.owner.wake_at)} if its conversation stays open and idle. Otherwise use ${resume}.`;
    if (loop.reason === 'permission')
        return `To go on without allowing it: ${resume}`;
    if (loop.reason === 'stalled')
        return `Help it along with ${(0, caller_js_1.spell)(syntax, 'steer', loop)} TEXT, and continue with ${resume}.`;
    return `Continue with ${resume}.`;
}
function doubledLimit({ reason, iteration, usage: { elapsed_ms, tokens, cost } }) {
    if (reason === 'max-time')
        return `${Math.ceil((2 * elapsed_ms) / 60_000)}m`;
    if (reason === 'max-tokens')
        return `${Math.ceil((2 * tokens) / 1000)}k`;
    return reason === 'max-cost' ? Math.ceil(2 * cost) : 2 * iteration;
}
