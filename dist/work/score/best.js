"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.measureBestAgain = measureBestAgain;
const copy_js_1 = require("../../checks/copy.js");
const site_js_1 = require("../../checks/site.js");
const examine_js_1 = require("../../guard/examine.js");
const state_js_1 = require("../../guard/state.js");
const goal_js_1 = require("../../loop/goal.js");
const loop_js_1 = require("../../loop/loop.js");
const good_js_1 = require("../../steps/good.js");
const journal_js_1 = require("../../store/journal.js");
const compare_js_1 = require("./compare.js");
const held_js_1 = require("./held.js");
const measure_js_1 = require("./measure.js");
const noise_js_1 = require("./noise.js");
const state_js_2 = require("./state.js");
const words_js_1 = require("./words.js");
async function measureBestAgain(context) {
    const { loop } = context;
    const score = (0, state_js_2.scoreOf)(loop);
    const good = loop.work.good;
    const isInPlace = (await context.snapshot())?.tree === good.tree;
    if (isInPlace)
        await takeInFindings(context);
    const measureAt = (site) => (0, measure_js_1.measureSeries)((0, compare_js_1.meterOf)(context), site);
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
    if (tree === loop.work.base?.tree || !(0, goal_js_1.isBetter)(direction, value, start))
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
