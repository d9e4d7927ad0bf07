"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.compareWithBest = compareWithBest;
exports.measureBestAgain = measureBestAgain;
const locate_js_1 = require("../../base/locate.js");
const copy_js_1 = require("../../checks/copy.js");
const site_js_1 = require("../../checks/site.js");
const examine_js_1 = require("../../guard/examine.js");
const state_js_1 = require("../../guard/state.js");
const claims_js_1 = require("../../loop/claims.js");
const loop_js_1 = require("../../loop/loop.js");
const values_js_1 = require("../../loop/values.js");
const good_js_1 = require("../../steps/good.js");
const journal_js_1 = require("../../store/journal.js");
const held_js_1 = require("./held.js");
const measure_js_1 = require("./measure.js");
const noise_js_1 = require("./noise.js");
const state_js_2 = require("./state.js");
const words_js_1 = require("./words.js");
async function compareWithBest(context) {
    const { loop } = context;
    const { noise, best, direction } = (0, state_js_2.scoreOf)(loop);
    const first = await (0, measure_js_1.measure)(meterOf(context), (0, site_js_1.siteOf)(loop));
    if ('problem' in first)
        return first;
    const files = (await context.snapshot());
    const tried = { tree: files.tree, iteration: loop.iteration };
    if (noise === 0) {
        const { value } = first;
        return { ...tried, value, runs: [value], against: best.value, isGain: (0, claims_js_1.isBetter)(direction, value, best.value) };
    }
    const outcome = (await inTurns(context, files)) ?? (await againstEarlierRuns(context));
    if ('problem' in outcome)
        return outcome;
    const isGain = outcome.verdict === 'gain';
    return { ...tried, value: (0, noise_js_1.median)(outcome.tried), runs: outcome.tried, against: (0, noise_js_1.median)(outcome.best), isGain };
}
function meterOf(context) {
    const { loop } = context;
    const { command, unit } = (0, state_js_2.scoreOf)(loop);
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
    if (!(0, state_js_2.scoreOf)(context.loop).failsInCopy) {
        context.remember(state_js_2.scoreState.set(context.loop, { failsInCopy: true }));
        context.tell(`In a copy of the best files the score command ${outcome.problem}. Whenever it does, a try is compared with earlier runs, so a machine that speeds up can pass for a gain.`);
    }
    return undefined;
}
async function againstEarlierRuns(context) {
    const earlier = [...(0, state_js_2.scoreOf)(context.loop).best.runs];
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
        const step = (0, noise_js_1.nextMeasurement)(runs, (0, state_js_2.scoreOf)(loop).direction);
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
async function measureBestAgain(context) {
    const { loop } = context;
    const score = (0, state_js_2.scoreOf)(loop);
    const good = loop.work.good;
    const isInPlace = (await context.snapshot())?.tree === good.tree;
    if (isInPlace)
        await takeInFindings(context);
    const measureAt = (site) => (0, measure_js_1.measureSeries)(meterOf(context), site);
    const series = await (isInPlace ? measureAt((0, site_js_1.siteOf)(loop)) : (0, copy_js_1.inCopy)(loop, good, measureAt));
    if ('problem' in series) {
        throw new Error(`the best files have been changed, and now the score command ${series.problem}. Mend that, or take the change back with: ralph rewind ${loop.id} ${state_js_2.BEST}`);
    }
    const files = isInPlace ? (await context.snapshot()) : good;
    if (isInPlace)
        await context.keepFiles(state_js_2.BEST);
    const value = (0, noise_js_1.median)(series.runs);
    const best = { value, runs: series.runs, tree: files.tree, head: good.head, iteration: originOf(loop, value) };
    const measure = await (0, held_js_1.heldFiles)(loop, score.command, files.tree);
    const noise = score.noise || (0, noise_js_1.noiseOf)(series.runs);
    const changes = state_js_2.scoreState.set(context.loop, { ...measure, best, noise, pending: undefined });
    context.remember((now) => (0, good_js_1.withGoodTree)((0, loop_js_1.update)(now, changes), { tree: files.tree, content: files.content }));
    context.tell(`The best files have changed, so they were measured again: ${(0, words_js_1.figure)(score, best.value)}, where it was ${(0, words_js_1.figure)(score, score.best.value)}.`);
}
function originOf(loop, value) {
    const { best, start, direction } = (0, state_js_2.scoreOf)(loop);
    const tree = loop.work.good?.tree;
    if (tree === loop.work.base?.tree || !(0, claims_js_1.isBetter)(direction, value, start))
        return 0;
    const same = (0, journal_js_1.iterationsOf)((0, journal_js_1.readJournal)(loop)).find(({ snapshot }) => snapshot?.tree === tree);
    return same?.iteration ?? best.iteration;
}
async function takeInFindings(context) {
    const { verify, guard } = context.loop.settings;
    if (verify.length === 0 || guard === 'off')
        return;
    const { findings } = await (0, examine_js_1.examine)(context);
    context.remember(state_js_1.guardState.set(context.loop, { findings, sent: findings.map(({ key }) => key) }));
}
