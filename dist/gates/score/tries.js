"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.worklist = void 0;
const text_js_1 = require("../../base/text.js");
const gate_js_1 = require("../../loop/gate.js");
const goal_js_1 = require("../../loop/goal.js");
const limits_js_1 = require("../../loop/limits.js");
const loop_js_1 = require("../../loop/loop.js");
const record_js_1 = require("./record.js");
const state_js_1 = require("./state.js");
const words_js_1 = require("./words.js");
exports.worklist = {
    survey: () => ({}),
    agenda: () => [],
    judge,
    conclude,
    isClaimDue: (loop) => endOf(loop) !== undefined,
};
async function judge(context) {
    const files = await context.snapshot();
    if (!files)
        throw new Error('the files could not be compared with the best ones');
    const isTry = files.tree !== context.loop.work.good?.tree || (0, state_js_1.pendingOf)(context.loop)?.tree === files.tree;
    if (isTry)
        return { ...(0, gate_js_1.pass)(''), isTry };
    if ((0, state_js_1.isBestStale)(context.loop))
        await (await import('./best.js')).measureBestAgain(context);
    if (!(0, record_js_1.isJudged)(context.loop)) {
        const changes = state_js_1.scoreState.set(context.loop, (0, record_js_1.afterTry)(context.loop, 'idle', ''));
        context.remember({ ...changes, messages: { feedback: ['Your last iteration changed nothing.'] } });
    }
    const { loop } = context;
    const reason = endOf(loop);
    if (!reason)
        return (0, gate_js_1.retry)('', ...loop.messages.feedback);
    const score = (0, state_js_1.scoreOf)(loop);
    const best = (0, words_js_1.figure)(score, score.best.value);
    return { ...(0, gate_js_1.pass)(reason === 'target' ? `${best} reaches the target` : `${best} is the best score`), reason };
}
async function conclude(context, result) {
    const { loop, moment } = context;
    if (moment === 'claim')
        return pauseIfTurnedDown(loop, result);
    if (result.kind === 'pass')
        return goOn(loop, (0, gate_js_1.retry)('', ...loop.messages.feedback));
    const isTurnedDown = moment === 'try' && result.kind !== 'wait' && result.feedback !== undefined;
    return goOn(loop, isTurnedDown ? setAside(loop, result) : result);
}
function pauseIfTurnedDown(loop, result) {
    if (result.kind !== 'retry' || !result.detail || (0, limits_js_1.limitReached)(loop))
        return result;
    const detail = `The best files do not pass: ${result.detail}. Mend them yourself, or go back with ralph rewind ${loop.id} N, and then resume.`;
    return { kind: 'pause', reason: 'gate-error', detail, changes: result.changes };
}
function setAside(loop, result) {
    const outcome = (0, state_js_1.pendingOf)(loop)?.isGain === false ? 'no-gain' : 'failed';
    const why = result.kind === 'retry' ? result.detail : 'a gate turned it down';
    const gates = {
        ...result.changes?.gates,
        ...state_js_1.scoreState.set(loop, (0, record_js_1.afterTry)(loop, outcome, why)).gates,
    };
    const news = `Your last try was set aside (${why}), and the files are the best ones again.`;
    const said = result.feedback ?? [];
    const feedback = said.length > 0 ? [`${news} What was said of that try:`, ...said] : [news];
    const notice = `Iteration ${loop.iteration} is not kept, and the best files are back.`;
    return { ...result, feedback, changes: { ...result.changes, gates }, setAside: { notice } };
}
function goOn(before, result) {
    if (result.kind !== 'retry')
        return result;
    const loop = (0, loop_js_1.update)(before, result.changes ?? {});
    const feedback = [...result.feedback];
    if (loop.work.signal.kind === 'promise')
        feedback.push('A promise does not end this loop. Try another idea.');
    if (!isOutOfTries(loop) || endOf(loop) || loop.messages.guidance.length > 0)
        return { ...result, feedback };
    const detail = `${(0, text_js_1.plural)((0, state_js_1.scoreOf)(loop).misses, 'iteration')} in a row brought no gain.`;
    const gates = { ...result.changes?.gates, ...state_js_1.scoreState.set(loop, { misses: 0 }).gates };
    const afresh = { ...result, feedback, changes: { ...result.changes, gates } };
    return (0, limits_js_1.limitReached)(loop) ? afresh : { ...afresh, kind: 'pause', reason: 'stalled', detail };
}
function endOf(loop) {
    const score = (0, state_js_1.scoreOf)(loop);
    if (loop.messages.guidance.length > 0)
        return undefined;
    if (score.target !== null)
        return (0, goal_js_1.reachesTarget)(score, score.best.value) ? 'target' : undefined;
    return (0, state_js_1.hasImproved)(score) && ((0, limits_js_1.limitReached)(loop) || isOutOfTries(loop)) ? 'best' : undefined;
}
const isOutOfTries = (loop) => loop.settings.stall > 0 && (0, state_js_1.scoreOf)(loop).misses >= loop.settings.stall;
