"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isJudged = exports.isBestStale = exports.hasImproved = exports.scoreState = exports.BEST = void 0;
exports.findScore = findScore;
exports.scoreOf = scoreOf;
exports.pendingOf = pendingOf;
exports.afterTry = afterTry;
const text_js_1 = require("../../base/text.js");
const claims_js_1 = require("../../loop/claims.js");
const tags_js_1 = require("../../loop/tags.js");
const gate_state_js_1 = require("../../store/gate-state.js");
const schema = (z) => {
    const head = z.string().nullish();
    const measured = z.object({
        value: z.number(),
        runs: z.array(z.number()),
        tree: z.string(),
        iteration: z.number(),
        head,
    });
    const tried = z.object({
        iteration: z.number(),
        outcome: z.enum(['kept', 'no-gain', 'failed', 'idle']),
        value: z.number().optional(),
        why: z.string(),
        what: z.string(),
        head,
    });
    return z.object({
        start: z.number(),
        unit: z.string(),
        noise: z.number(),
        best: measured,
        pending: measured.extend({ against: z.number(), isGain: z.boolean() }).optional(),
        tries: z.array(tried),
        misses: z.number(),
        held: z.array(z.string()),
        unfollowed: z.record(z.string(), z.string().optional()),
        failsInCopy: z.boolean().optional(),
    });
};
const MOST_DESCRIBED = 20;
exports.BEST = 'best';
exports.scoreState = (0, gate_state_js_1.gateState)('score', schema, undefined);
function findScore(loop) {
    const goal = (0, claims_js_1.goalOf)(loop.settings);
    const state = goal && exports.scoreState.of(loop);
    return goal && state && { ...goal, ...state };
}
function scoreOf(loop) {
    const score = findScore(loop);
    if (!score)
        throw new Error('the score of the start is not on record. Start a new loop');
    return score;
}
const hasImproved = ({ best, start, noise, direction }) => best.iteration > 0 && (noise > 0 || (0, claims_js_1.isBetter)(direction, best.value, start));
exports.hasImproved = hasImproved;
const isBestStale = (loop) => scoreOf(loop).best.tree !== loop.work.good?.tree;
exports.isBestStale = isBestStale;
function pendingOf(loop) {
    const { pending } = scoreOf(loop);
    return pending?.iteration === loop.iteration ? pending : undefined;
}
function afterTry(loop, outcome, why, head = loop.work.good?.head) {
    const { iteration, work } = loop;
    const score = scoreOf(loop);
    const words = work.last?.iteration === iteration ? work.last.words : '';
    const what = outcome === 'idle' ? '' : (0, tags_js_1.lastWords)(words, 140);
    const tried = { iteration, outcome, value: pendingOf(loop)?.value, why: (0, text_js_1.oneLine)(why, 140), what, head };
    const all = [...score.tries.filter((each) => each.iteration !== iteration), tried];
    const described = all.filter((each) => each.what).slice(-MOST_DESCRIBED);
    const tries = all.map((each) => (described.includes(each) ? each : { ...each, why: '', what: '' }));
    return { tries, pending: undefined, misses: outcome === 'kept' ? 0 : score.misses + 1 };
}
const isJudged = (loop) => loop.iteration === 0 || scoreOf(loop).tries.at(-1)?.iteration === loop.iteration;
exports.isJudged = isJudged;
