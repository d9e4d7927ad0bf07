"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.scoreReport = scoreReport;
exports.scoreLines = scoreLines;
exports.outcomeOf = outcomeOf;
exports.bestSoFar = bestSoFar;
exports.scoreTerms = scoreTerms;
const claims_js_1 = require("../loop/claims.js");
const loop_js_1 = require("../loop/loop.js");
const state_js_1 = require("../work/score/state.js");
const words_js_1 = require("../work/score/words.js");
const OUTCOME_WORDS = {
    kept: 'kept',
    'no-gain': 'no gain',
    failed: 'failed',
    idle: 'no change',
};
function scoreReport(loop, atBest = seemsAtBest(loop)) {
    const score = (0, state_js_1.findScore)(loop);
    if (!score)
        return null;
    const { start, best, unit, noise, direction, target } = score;
    return {
        start,
        best: best.value,
        iteration: best.iteration,
        unit,
        noise,
        better: direction,
        target,
        files_are_best: atBest && (0, state_js_1.isBestStale)(loop) ? null : (atBest ?? null),
        tries: score.tries.map(({ iteration, outcome, value = null }) => ({ iteration, outcome, value })),
    };
}
function scoreLines(loop, atBest = seemsAtBest(loop)) {
    const score = (0, state_js_1.findScore)(loop);
    if (!score)
        return [];
    const lines = [(0, words_js_1.resultLine)(score)];
    if ((0, state_js_1.isBestStale)(loop) && loop.status !== 'running') {
        lines.push(`The files have been edited or rewound since that was measured. For the measured ones: ralph rewind ${loop.id} ${state_js_1.BEST}`);
        return lines;
    }
    if (atBest || loop.status === 'running' || (atBest === undefined && !(0, loop_js_1.isOpen)(loop)))
        return lines;
    const verb = atBest === false ? 'are not' : 'may not be';
    return [...lines, `The files ${verb} the best ones. To bring those back: ralph rewind ${loop.id} ${state_js_1.BEST}`];
}
function outcomeOf(loop, iteration) {
    const score = (0, state_js_1.findScore)(loop);
    const tried = score?.tries.find((each) => each.iteration === iteration);
    if (!score || !tried)
        return undefined;
    const outcome = OUTCOME_WORDS[tried.outcome];
    return tried.value === undefined ? outcome : `${outcome}: ${(0, words_js_1.figure)(score, tried.value)}`;
}
function bestSoFar(loop) {
    const score = (0, state_js_1.findScore)(loop);
    return score ? [`best ${(0, words_js_1.figure)(score, score.best.value)}`] : [];
}
function scoreTerms({ settings }) {
    const goal = (0, claims_js_1.goalOf)(settings);
    if (!goal)
        return undefined;
    const end = goal.target === null ? 'the best score within the limits' : `a score of ${goal.target} or ${goal.direction}`;
    return [end, `from ${goal.command} (${goal.direction} is better)`];
}
function seemsAtBest(loop) {
    const { step, good, last } = loop.work;
    if (step)
        return false;
    if ((0, loop_js_1.isCutShort)(loop))
        return undefined;
    return !last || (0, loop_js_1.latestSnapshot)(loop)?.tree === good?.tree;
}
