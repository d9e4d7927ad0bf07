"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.statusHeading = void 0;
exports.statusOf = statusOf;
exports.latestMessages = latestMessages;
const text_js_1 = require("../base/text.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const tags_js_1 = require("../loop/tags.js");
const gate_lines_js_1 = require("./gate-lines.js");
const needs_js_1 = require("./needs.js");
const next_step_js_1 = require("./next-step.js");
const score_js_1 = require("./score.js");
const summary_js_1 = require("./summary.js");
const tasks_js_1 = require("./tasks.js");
const terms_js_1 = require("./terms.js");
const words_js_1 = require("./words.js");
const worker_lines_js_1 = require("./worker-lines.js");
function statusOf(loop, syntax, changedSinceJudged, atBest) {
    const details = (0, words_js_1.stack)((0, score_js_1.scoreLines)(loop, atBest), (0, terms_js_1.termsOf)(loop), latestMessages(loop), (0, gate_lines_js_1.gateLines)(loop, changedSinceJudged));
    const verdict = (0, gate_lines_js_1.presentVerdict)(loop, changedSinceJudged);
    if (!loop.settings.plan)
        return (0, words_js_1.stack)(verdict, (0, exports.statusHeading)(loop), loop.detail, details, (0, next_step_js_1.nextStep)(loop, syntax));
    const most = syntax === 'terminal' ? Number.POSITIVE_INFINITY : 2 * summary_js_1.MOST_LINES;
    const tasks = (0, tasks_js_1.taskLines)(loop, most, (0, caller_js_1.spell)(syntax, 'report', loop));
    const reminder = tasks.length > 3 * summary_js_1.MOST_LINES ? (0, tasks_js_1.tallyOf)(loop, (0, needs_js_1.needsOf)(loop)) : '';
    return (0, words_js_1.stack)((0, summary_js_1.planOpening)(loop, syntax, (0, exports.statusHeading)(loop), verdict), (0, worker_lines_js_1.workerLines)(loop), tasks, 'Settings:', details, reminder);
}
const statusHeading = (loop) => `Ralph loop ${(0, loop_js_1.titleOf)(loop)} is ${(0, words_js_1.statusText)(loop)}: ${(0, words_js_1.progressOf)(loop)}`;
exports.statusHeading = statusHeading;
function latestMessages({ work, messages }) {
    const lines = [];
    if (work.last)
        lines.push(`Last words: ${(0, tags_js_1.lastWords)(work.last.words)}`);
    if (messages.guidance.length > 0)
        lines.push(`Guidance on its way: ${(0, text_js_1.oneLine)(messages.guidance.join(' / '))}`);
    return lines;
}
