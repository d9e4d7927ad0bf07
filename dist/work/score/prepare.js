"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.prepare = prepare;
exports.scoreConflicts = scoreConflicts;
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const site_js_1 = require("../../checks/site.js");
const checkpoints_js_1 = require("../../git/checkpoints.js");
const shadow_js_1 = require("../../git/shadow.js");
const snapshot_js_1 = require("../../git/snapshot.js");
const claims_js_1 = require("../../loop/claims.js");
const values_js_1 = require("../../loop/values.js");
const held_js_1 = require("./held.js");
const measure_js_1 = require("./measure.js");
const noise_js_1 = require("./noise.js");
const state_js_1 = require("./state.js");
const words_js_1 = require("./words.js");
async function prepare(loop, { before }) {
    const goal = (0, claims_js_1.goalOf)(loop.settings);
    if (before) {
        throw new errors_js_1.Refusal('A loop keeps the score that it began with, or its tries could not be compared. Start a new one.');
    }
    if (!loop.work.base || !loop.settings.checkpoints) {
        throw new errors_js_1.Refusal('A score needs checkpoints to bring the best files back. Install git, and leave checkpoints on in the config.');
    }
    const series = await measureStart(loop, goal.command);
    const scale = { start: (0, noise_js_1.median)(series.runs), unit: series.unit, noise: (0, noise_js_1.noiseOf)(series.runs) };
    if ((0, claims_js_1.reachesTarget)(goal, scale.start)) {
        throw new errors_js_1.Refusal(`The score is ${(0, words_js_1.figure)(scale, scale.start)} ("${series.line}"), which reaches --target ${goal.target} already. Set a ${goal.direction} one.`);
    }
    const { tree } = await (0, snapshot_js_1.scan)((0, shadow_js_1.shadowOf)(loop), true);
    (0, checkpoints_js_1.keepCheckpoint)(loop, state_js_1.BEST, tree);
    const { held, unfollowed } = await (0, held_js_1.heldFiles)(loop, goal.command, tree);
    const best = { value: scale.start, runs: series.runs, tree, iteration: 0 };
    const notices = [
        `Read ${(0, words_js_1.figure)({ ...scale, noise: 0 }, series.value)} from the line "${series.line}".`,
        `The score starts at ${(0, words_js_1.figure)(scale, scale.start)}, from ${series.runs.length} runs with ${(0, words_js_1.noiseWords)(scale)}.`,
    ];
    if (held.length > 0)
        notices.push(`Held as they are, being part of the measure: ${(0, text_js_1.firstFew)(held, 10).join(', ')}`);
    const { verify, hidden_check } = loop.settings;
    if (verify.length + hidden_check.length === 0 && !(0, claims_js_1.hasReview)(loop.settings)) {
        notices.push('With no check, a change that scores better by breaking the work is kept. --verify CMD adds one.');
    }
    const { head, content } = loop.work.base;
    const good = { head, tree, content: tree === loop.work.base.tree ? content : tree };
    return { notices, good, changes: state_js_1.scoreState.set(loop, { ...scale, best, held, unfollowed, tries: [], misses: 0 }) };
}
async function measureStart(loop, command) {
    const supervision = () => ({
        timeout: (0, values_js_1.milliseconds)(loop.settings.verify_timeout),
        signal: new AbortController().signal,
    });
    const series = await (0, measure_js_1.measureSeries)({ command, log: (0, locate_js_1.recordsOf)(loop, 'score-0.log'), supervision }, (0, site_js_1.siteOf)(loop));
    if (!('problem' in series))
        return series;
    const output = series.output && `\n${series.output}`;
    throw new errors_js_1.Refusal(`The score command "${command}" ${series.problem}. It must exit with 0 and print a plain number last, such as 1234.5, always in the same unit.${output}`);
}
function scoreConflicts(settings) {
    const { minimize, maximize, target, plan, until_moved, autofix, merge } = settings;
    if (!(0, claims_js_1.isScored)(settings))
        return target === null ? [] : ['--target needs a score. Add --minimize CMD or --maximize CMD.'];
    const conflicts = [];
    if (minimize && maximize) {
        conflicts.push('A loop has one score. Keep --minimize or --maximize, and hold the other to a bound with --verify.');
    }
    if (plan || until_moved) {
        conflicts.push(`A score cannot go with ${plan ? 'a plan' : '--until-moved'}, since finished work that gained nothing would be set aside. Keep one.`);
    }
    if (autofix !== 'none' || merge !== 'never') {
        conflicts.push('A score cannot go with --autofix or --merge, since a fix for CI or a reviewer gains nothing and would be set aside. Use --deliver with --autofix none and --merge never.');
    }
    return conflicts;
}
