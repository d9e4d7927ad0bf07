"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.untrue = exports.nothing = void 0;
exports.usualOutcome = usualOutcome;
exports.rejectionOf = rejectionOf;
const commit_message_js_1 = require("../loop/commit-message.js");
const outcome_js_1 = require("../loop/outcome.js");
const WAS_BLOCKED = 'You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone.';
function usualOutcome(loop, claim, verdict) {
    if (claim.kind === 'question') {
        const { question, detail } = claim;
        return { kind: 'ask', question, detail, feedback: question.kind === 'blocked' ? [WAS_BLOCKED] : [] };
    }
    if (verdict.kind === 'overtaken') {
        return verdict.by === 'guidance' ? { kind: 'go-on', feedback: [outcome_js_1.GUIDANCE_FIRST] } : { kind: 'merge-again' };
    }
    if (verdict.kind === 'pause') {
        const { reason, detail, feedback, question } = verdict;
        return question ? { kind: 'ask', question, detail, feedback } : { kind: 'pause', reason, detail, feedback };
    }
    const feedback = verdict.feedback ?? [];
    if (claim.kind === 'nothing' || claim.kind === 'untrue')
        return { kind: 'go-on', feedback: [...claim.feedback, ...feedback] };
    if (verdict.kind === 'fail')
        return { kind: 'go-on', feedback };
    const tasks = claim.kind === 'task' ? claim.tasks : [];
    const next = claim.kind === 'whole' ? { kind: 'complete', reason: claim.reason } : { kind: 'go-on', feedback };
    return { kind: 'keep', message: (0, commit_message_js_1.commitMessage)(loop, tasks), tasks: tasks.map(({ key }) => key), next };
}
function rejectionOf(claim, verdict) {
    if (verdict.kind === 'fail')
        return verdict;
    return claim.kind === 'untrue' ? claim : undefined;
}
const nothing = (...feedback) => ({ kind: 'nothing', feedback });
exports.nothing = nothing;
const untrue = (detail, ...feedback) => ({ kind: 'untrue', detail, feedback });
exports.untrue = untrue;
