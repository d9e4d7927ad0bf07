"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.headline = exports.CHANGED_SINCE = void 0;
exports.summary = summary;
exports.statusOf = statusOf;
exports.unfinishedLine = unfinishedLine;
exports.nextStep = nextStep;
exports.gateLines = gateLines;
exports.filesSinceJudged = filesSinceJudged;
const format_js_1 = require("../base/format.js");
const text_js_1 = require("../base/text.js");
const evidence_js_1 = require("../gates/evidence.js");
const proof_js_1 = require("../gates/proof.js");
const verdict_js_1 = require("../gates/verdict.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const retries_js_1 = require("../loop/retries.js");
const tags_js_1 = require("../loop/tags.js");
const journal_js_1 = require("../store/journal.js");
const start_js_1 = require("./start.js");
const words_js_1 = require("./words.js");
const MOST_LINES = 20;
exports.CHANGED_SINCE = 'Files have changed since the gates ran, so their results may no longer hold.';
const headline = (loop) => `Ralph loop ${(0, loop_js_1.titleOf)(loop)} ${(0, words_js_1.statusText)(loop)} after ${(0, text_js_1.plural)(loop.iteration, 'iteration')}: ${(0, words_js_1.spentBy)(loop).join(', ')}.`;
exports.headline = headline;
function summary(loop, syntax) {
    const ended = loop.status !== 'paused';
    return [
        (0, verdict_js_1.verdictOf)(loop),
        (0, exports.headline)(loop),
        loop.detail,
        ...(ended ? iterationLines(loop) : []),
        ...gateLines(loop),
        nextStep(loop, syntax),
    ]
        .filter(Boolean)
        .join('\n');
}
function statusOf(loop, syntax, changedSinceJudged) {
    return [
        (0, verdict_js_1.verdictOf)(loop),
        `Ralph loop ${(0, loop_js_1.titleOf)(loop)} is ${(0, words_js_1.statusText)(loop)}: ${(0, words_js_1.progressOf)(loop)}`,
        loop.detail,
        ...(0, start_js_1.termsOf)(loop),
        loop.work.last && `Last words: ${(0, tags_js_1.lastWords)(loop.work.last.words)}`,
        loop.messages.guidance.length > 0 && `Guidance on its way: ${(0, text_js_1.oneLine)(loop.messages.guidance.join(' / '))}`,
        ...gateLines(loop),
        changedSinceJudged && exports.CHANGED_SINCE,
        nextStep(loop, syntax),
    ]
        .filter(Boolean)
        .join('\n');
}
function unfinishedLine(loops, syntax) {
    const [loop, ...others] = loops.filter(({ status }) => status === 'paused');
    if (!loop)
        return undefined;
    if (others.length > 0)
        return `${others.length + 1} Ralph loops are unfinished. See ${(0, caller_js_1.spell)(syntax, 'list')}, and continue one with ${(0, caller_js_1.spell)(syntax, 'resume')} LOOP.`;
    return `Ralph loop ${(0, loop_js_1.titleOf)(loop)} is ${(0, words_js_1.statusText)(loop)} in iteration ${loop.iteration}: "${(0, text_js_1.oneLine)(loop.prompt, 40)}". ${nextStep(loop, syntax)}`;
}
function nextStep(loop, syntax) {
    const resume = (0, caller_js_1.spell)(syntax, 'resume', loop);
    if (loop.status === 'running')
        return '';
    if ((0, proof_js_1.proofOf)(loop) === 'doubtful')
        return `See the change with ralph diff ${loop.id}. If the findings are fine, clear them with ralph approve ${loop.id}.`;
    if (loop.status === 'completed')
        return `See what it did with ralph log ${loop.id}, or ralph report ${loop.id}.`;
    if (loop.status === 'failed')
        return `Continue with a higher limit: ${resume} --${loop.reason} ${raised(loop)}`;
    if (loop.status === 'cancelled')
        return `To take it up again: ${resume}${syntax === 'terminal' ? '' : ` ${loop.id}`}`;
    if (loop.approval)
        return `Answer with ${(0, caller_js_1.spell)(syntax, 'approve', loop)} or ${(0, caller_js_1.spell)(syntax, 'reject', loop)}.`;
    if (loop.owner.wake_at > Date.now() && loop.owner.wake_at - Date.now() <= retries_js_1.LONGEST_WAIT_MS) {
        return `It goes on by itself at ${(0, format_js_1.clockTime)(loop.owner.wake_at)} if its conversation stays open and idle. Otherwise use ${resume}.`;
    }
    if (loop.reason === 'permission')
        return `To go on without allowing it: ${resume}`;
    if (loop.reason === 'stalled')
        return `Help it along with ${(0, caller_js_1.spell)(syntax, 'steer', loop)} TEXT, and continue with ${resume}.`;
    return `Continue with ${resume}.`;
}
function raised({ reason, iteration, usage: { elapsed_ms, tokens, cost } }) {
    if (reason === 'max-time')
        return `${Math.ceil((2 * elapsed_ms) / 60_000)}m`;
    if (reason === 'max-tokens')
        return `${Math.ceil((2 * tokens) / 1000)}k`;
    return reason === 'max-cost' ? Math.ceil(2 * cost) : 2 * iteration;
}
function iterationLines(loop) {
    const iterations = (0, journal_js_1.iterationsOf)((0, journal_js_1.readJournal)(loop));
    const lines = iterations.slice(-MOST_LINES).map(({ iteration, words, evidence }) => {
        const refusal = evidence.find(({ result }) => result === 'retry');
        return `  ${iteration}. ${(0, tags_js_1.lastWords)(words, 80)}${refusal ? ` [sent back by ${refusal.gate}]` : ''}`;
    });
    return iterations.length > MOST_LINES
        ? [`  (${iterations.length - MOST_LINES} earlier ones: ralph log ${loop.id})`, ...lines]
        : lines;
}
function gateLines(loop) {
    const { evidence } = loop.work;
    if (evidence.every(({ gate, result }) => gate === 'claim' && result === 'pause'))
        return [];
    const rows = (0, evidence_js_1.evidenceRows)(evidence, filesSinceJudged(loop));
    return ['Gates, with the content that each result holds for:', ...rows, ...(0, verdict_js_1.findingLines)(loop)];
}
function filesSinceJudged({ work }) {
    const files = work.last?.snapshot?.content;
    return work.evidence.some(({ content }) => content === files) ? undefined : files;
}
