"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.exitCodeOf = exports.EXIT_CODES = exports.headline = exports.MOST_LINES = void 0;
exports.summary = summary;
exports.planOpening = planOpening;
exports.unfinishedLine = unfinishedLine;
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const tags_js_1 = require("../loop/tags.js");
const journal_js_1 = require("../store/journal.js");
const gate_lines_js_1 = require("./gate-lines.js");
const needs_js_1 = require("./needs.js");
const next_step_js_1 = require("./next-step.js");
const plan_js_1 = require("./plan.js");
const score_js_1 = require("./score.js");
const tasks_js_1 = require("./tasks.js");
const words_js_1 = require("./words.js");
exports.MOST_LINES = 20;
function summary(loop, syntax) {
    const written = loop.settings.write_plan && (0, plan_js_1.writtenPlanMessage)(loop, syntax);
    if (written)
        return written;
    if (loop.settings.plan) {
        const tasks = (0, tasks_js_1.taskLines)(loop, exports.MOST_LINES, `ralph status ${loop.id}`);
        return (0, words_js_1.stack)(planOpening(loop, syntax, (0, exports.headline)(loop)), tasks, obstacleLines(loop), refusalLines(loop));
    }
    const iterations = loop.status === 'paused' ? [] : iterationLines(loop);
    const opening = (0, words_js_1.stack)((0, proof_words_js_1.verdictOf)(loop), (0, exports.headline)(loop), loop.detail, (0, score_js_1.scoreLines)(loop));
    return (0, words_js_1.stack)(opening, iterations, obstacleLines(loop), (0, proof_words_js_1.openFindingLines)(loop), refusalLines(loop), (0, next_step_js_1.nextStep)(loop, syntax));
}
function planOpening(loop, syntax, heading, verdict = (0, proof_words_js_1.verdictOf)(loop)) {
    const needs = (0, needs_js_1.needsOf)(loop);
    return (0, words_js_1.stack)(verdict, (0, tasks_js_1.tallyOf)(loop, needs), heading, (0, needs_js_1.detailBeside)(loop, needs), (0, proof_words_js_1.openFindingLines)(loop), (0, needs_js_1.needLines)(loop, needs, syntax), (0, next_step_js_1.nextStep)(loop, syntax));
}
const headline = (loop) => `Ralph loop ${(0, loop_js_1.titleOf)(loop)} ${(0, words_js_1.statusText)(loop)} after ${(0, text_js_1.plural)(loop.iteration, 'iteration')}: ${(0, words_js_1.spentBy)(loop).join(', ')}.`;
exports.headline = headline;
function unfinishedLine(loops, syntax) {
    const [loop, ...others] = loops.filter(({ status }) => status === 'paused');
    if (!loop)
        return undefined;
    if (others.length > 0)
        return `${others.length + 1} Ralph loops are unfinished. See ${(0, caller_js_1.spell)(syntax, 'list')}, and continue one with ${(0, caller_js_1.spell)(syntax, 'resume')} LOOP.`;
    return `Ralph loop ${(0, loop_js_1.titleOf)(loop)} is ${(0, words_js_1.statusText)(loop)} in iteration ${loop.iteration}: "${(0, text_js_1.oneLine)(loop.prompt, 40)}". ${(0, next_step_js_1.nextStep)(loop, syntax)}`;
}
function obstacleLines(loop) {
    if ((0, gate_lines_js_1.isAboutWorkSetAside)(loop))
        return [];
    const flaky = loop.work.evidence.find(({ result }) => result === 'flaky');
    if (loop.status === 'completed')
        return flaky ? [`It passed only on a retry: ${(0, text_js_1.oneLine)(flaky.detail, 300)}`] : [];
    const refusals = loop.work.evidence.filter(({ result }) => result === 'retry');
    return refusals.map(({ gate, detail }) => `Last sent back by ${gate}: ${(0, text_js_1.oneLine)(detail, 300)}`);
}
function iterationLines(loop) {
    const iterations = (0, journal_js_1.iterationsOf)((0, journal_js_1.readJournal)(loop));
    const lines = iterations.slice(-exports.MOST_LINES).map(({ iteration, words, evidence }) => {
        const line = `  ${iteration}. ${(0, tags_js_1.lastWords)(words, 80)}`;
        const outcome = (0, score_js_1.outcomeOf)(loop, iteration);
        if (outcome)
            return `${line} [${outcome}]`;
        const refusal = evidence.find(({ result }) => result === 'retry');
        return refusal ? `${line} [sent back by ${refusal.gate}]` : line;
    });
    const earlier = iterations.length - lines.length;
    if (earlier > 0)
        lines.unshift(`  (${earlier} earlier ones: ralph log ${loop.id})`);
    return lines;
}
function refusalLines({ refused, reason }) {
    if (refused.length === 0 || reason === 'permission')
        return [];
    const names = refused.map(({ command, tool }) => (0, text_js_1.oneLine)(command ?? tool, 80));
    const flags = (isHosts) => [
        ...new Set(refused.filter(({ isHostOption = false }) => isHostOption === isHosts).map(({ allow }) => allow)),
    ].filter(Boolean);
    const line = [...flags(false), ...(flags(true).length > 0 ? ['--', ...flags(true)] : [])].join(' ');
    return [`Refused: ${(0, text_js_1.firstFew)(names, 6).join('; ')}`, ...(line ? [`  To allow that, add: ${line}`] : [])];
}
exports.EXIT_CODES = { completed: 0, failed: 1, cancelled: 1, paused: 3, running: 3, doubtful: 4 };
const exitCodeOf = (loop) => exports.EXIT_CODES[(0, proof_js_1.proofOf)(loop) === 'doubtful' ? 'doubtful' : loop.status];
exports.exitCodeOf = exitCodeOf;
