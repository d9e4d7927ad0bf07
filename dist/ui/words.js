"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.indented = exports.stack = exports.progressOf = void 0;
exports.statusText = statusText;
exports.elapsedOf = elapsedOf;
exports.spentBy = spentBy;
exports.counterOf = counterOf;
exports.costOf = costOf;
const clock_js_1 = require("../base/clock.js");
const text_js_1 = require("../base/text.js");
const note_js_1 = require("../loop/note.js");
const score_js_1 = require("./score.js");
function statusText({ status, reason, archived }) {
    const text = reason ? `${status} (${reason})` : status;
    return archived ? `${text}, archived` : text;
}
function elapsedOf({ status, usage: { elapsed_ms, clock } }) {
    const isCounting = status === 'running' && clock > 0;
    return isCounting ? elapsed_ms + Math.max(0, (0, clock_js_1.awakeClock)() - clock) : elapsed_ms;
}
function spentBy(loop) {
    const { tokens, cost } = loop.usage;
    const plan = loop.work.last?.plan;
    const parts = [(0, text_js_1.span)(elapsedOf(loop))];
    if (tokens > 0)
        parts.push(`${(0, text_js_1.amount)(tokens)} tokens`);
    if (cost > 0)
        parts.push((0, text_js_1.dollars)(cost));
    if (plan)
        parts.push(`${plan.done}/${plan.total} ticked`);
    return parts;
}
const progressOf = (loop) => [(0, note_js_1.iterationOf)(loop), ...(0, score_js_1.bestSoFar)(loop), ...spentBy(loop)].join(' · ');
exports.progressOf = progressOf;
function counterOf({ iteration, settings: { max_iterations } }) {
    return max_iterations > 0 ? `${iteration}/${max_iterations}` : String(iteration);
}
function costOf({ cost, tokens }) {
    if (cost > 0)
        return (0, text_js_1.dollars)(cost);
    return tokens > 0 ? `${(0, text_js_1.amount)(tokens)} tokens` : '-';
}
const stack = (...sections) => sections.flat().filter(Boolean).join('\n');
exports.stack = stack;
const indented = (lines) => lines.map((line) => `  ${line}`);
exports.indented = indented;
