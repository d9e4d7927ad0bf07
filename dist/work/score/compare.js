"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.compareWithBest = compareWithBest;
exports.meterOf = meterOf;
const locate_js_1 = require("../../base/locate.js");
const copy_js_1 = require("../../checks/copy.js");
const site_js_1 = require("../../checks/site.js");
const goal_js_1 = require("../../loop/goal.js");
const values_js_1 = require("../../loop/values.js");
const measure_js_1 = require("./measure.js");
const noise_js_1 = require("./noise.js");
const state_js_1 = require("./state.js");
async function compareWithBest(context) {
    const { loop } = context;
    const { noise, best, direction } = (0, state_js_1.scoreOf)(loop);
    const first = await (0, measure_js_1.measure)(meterOf(context), (0, site_js_1.siteOf)(loop));
    if ('problem' in first)
        return first;
    const files = (await context.snapshot());
    const tried = { tree: files.tree, iteration: loop.iteration };
    if (noise === 0) {
        const { value } = first;
        return { ...tried, value, runs: [value], against: best.value, isGain: (0, goal_js_1.isBetter)(direction, value, best.value) };
    }
    const outcome = (await inTurns(context, files)) ?? (await againstEarlierRuns(context));
    if ('problem' in outcome)
        return outcome;
    const isGain = outcome.verdict === 'gain';
    return { ...tried, value: (0, noise_js_1.median)(outcome.tried), runs: outcome.tried, against: (0, noise_js_1.median)(outcome.best), isGain };
}
function meterOf(context) {
    const { loop } = context;
    const { command, unit } = (0, state_js_1.scoreOf)(loop);
    const supervision = () => {
        context.ensureWanted();
        return context.supervision((0, values_js_1.milliseconds)(loop.settings.verify_timeout));
    };
    return { command, unit, log: (0, locate_js_1.recordsOf)(loop, `score-${loop.iteration}.log`), supervision };
}
async function inTurns(context, files) {
    const { loop } = context;
    const meter = meterOf(context);
    const takeTurns = (sites) => collect(context, (side) => (0, measure_js_1.measure)(meter, sites[side]));
    const outcome = await (0, copy_js_1.inCopy)(loop, loop.work.good, (best) => (0, copy_js_1.inCopy)(loop, files, (tried) => takeTurns({ best, tried })));
    if (!('problem' in outcome) || outcome.side === 'tried')
        return outcome;
    if (!(0, state_js_1.scoreOf)(context.loop).failsInCopy) {
        context.remember(state_js_1.scoreState.set(context.loop, { failsInCopy: true }));
        context.tell(`In a copy of the best files the score command ${outcome.problem}. Whenever it does, a try is compared with earlier runs, so a machine that speeds up can pass for a gain.`);
    }
    return undefined;
}
async function againstEarlierRuns(context) {
    const earlier = [...(0, state_js_1.scoreOf)(context.loop).best.runs];
    return collect(context, async (side) => {
        if (side === 'tried')
            return (0, measure_js_1.measure)(meterOf(context), (0, site_js_1.siteOf)(context.loop));
        const value = earlier.shift();
        return value === undefined ? undefined : { value };
    });
}
async function collect({ loop }, run) {
    const runs = { best: [], tried: [] };
    for (;;) {
        const step = (0, noise_js_1.nextMeasurement)(runs, (0, state_js_1.scoreOf)(loop).direction);
        if (step === 'gain' || step === 'no-gain')
            return { ...runs, verdict: step };
        const reading = await run(step);
        if (!reading)
            return { ...runs, verdict: 'no-gain' };
        if ('problem' in reading)
            return { ...reading, side: step };
        runs[step].push(reading.value);
    }
}
