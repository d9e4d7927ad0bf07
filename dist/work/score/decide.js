"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.decide = decide;
exports.endOf = endOf;
const text_js_1 = require("../../base/text.js");
const claims_js_1 = require("../../loop/claims.js");
const limits_js_1 = require("../../loop/limits.js");
const loop_js_1 = require("../../loop/loop.js");
const decide_js_1 = require("../decide.js");
const state_js_1 = require("./state.js");
const words_js_1 = require("./words.js");
function decide(loop, claim, verdict) {
    if (claim.kind === 'try' && verdict.kind === 'pass')
        return keep(loop);
    const usual = (0, decide_js_1.usualOutcome)(loop, claim, verdict);
    if (usual.kind === 'keep')
        return usual.next;
    if (usual.kind === 'merge-again')
        return usual;
    if (claim.kind === 'whole')
        return verdict.kind === 'fail' && !(0, limits_js_1.limitReached)(loop) ? bestFails(loop, verdict.detail) : usual;
    if (claim.kind === 'try' && usual.kind !== 'complete' && usual.feedback) {
        return setAside(loop, usual, verdict.kind === 'fail' ? verdict.detail : 'a gate turned it down');
    }
    return unlessOutOfTries(loop, usual);
}
function endOf(loop) {
    const score = (0, state_js_1.scoreOf)(loop);
    if (loop.messages.guidance.length > 0)
        return undefined;
    if (score.target !== null)
        return (0, claims_js_1.reachesTarget)(score, score.best.value) ? 'target' : undefined;
    return (0, state_js_1.hasImproved)(score) && ((0, limits_js_1.limitReached)(loop) || isOutOfTries(loop)) ? 'best' : undefined;
}
function keep(loop) {
    const news = `Your last try was kept: ${(0, words_js_1.comparison)((0, state_js_1.scoreOf)(loop), (0, state_js_1.pendingOf)(loop))}.`;
    const next = { kind: 'go-on', feedback: [news, ...onPromise(loop)] };
    return { kind: 'keep', message: (0, words_js_1.gainMessage)(loop), tasks: [], next };
}
function bestFails({ id }, why) {
    const detail = `The best files do not pass: ${why}. Mend them yourself, or go back with ralph rewind ${id} N, and then resume.`;
    return { kind: 'pause', reason: 'gate-error', detail };
}
function setAside(loop, ending, why) {
    const changes = state_js_1.scoreState.set(loop, (0, state_js_1.afterTry)(loop, (0, state_js_1.pendingOf)(loop)?.isGain === false ? 'no-gain' : 'failed', why));
    const news = `Your last try was set aside (${why}), and the files are the best ones again.`;
    const said = ending.feedback ?? [];
    const feedback = said.length > 0 ? [`${news} What was said of that try:`, ...said] : [news];
    const notice = `Iteration ${loop.iteration} is not kept, and the best files are back.`;
    return { kind: 'set-aside', notice, next: unlessOutOfTries((0, loop_js_1.update)(loop, changes), { ...ending, feedback, changes }) };
}
function unlessOutOfTries(loop, ending) {
    if (ending.kind !== 'go-on')
        return ending;
    const feedback = [...ending.feedback, ...onPromise(loop)];
    if (!isOutOfTries(loop) || endOf(loop) || loop.messages.guidance.length > 0)
        return { ...ending, feedback };
    const changes = state_js_1.scoreState.set(loop, { misses: 0 });
    if ((0, limits_js_1.limitReached)(loop))
        return { kind: 'go-on', feedback, changes };
    const detail = `${(0, text_js_1.plural)((0, state_js_1.scoreOf)(loop).misses, 'iteration')} in a row brought no gain.`;
    return { kind: 'pause', reason: 'stalled', detail, feedback, changes };
}
const onPromise = ({ work }) => work.signal.kind === 'promise' ? ['A promise does not end this loop. Try another idea.'] : [];
const isOutOfTries = (loop) => loop.settings.stall > 0 && (0, state_js_1.scoreOf)(loop).misses >= loop.settings.stall;
