"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isStalling = exports.hasStalled = void 0;
exports.limitReached = limitReached;
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("./loop.js");
const values_js_1 = require("./values.js");
function limitReached(loop) {
    const { max_iterations, max_time, max_tokens, max_cost } = loop.settings;
    const { elapsed_ms, tokens, cost } = loop.usage;
    const finished = (0, loop_js_1.isCutShort)(loop) ? loop.iteration - 1 : loop.iteration;
    if (reaches(finished, max_iterations))
        return limit('max-iterations', (0, text_js_1.plural)(max_iterations, 'iteration'));
    if (reaches(elapsed_ms, (0, values_js_1.milliseconds)(max_time ?? '0')))
        return limit('max-time', `${max_time}`);
    if (reaches(tokens, max_tokens))
        return limit('max-tokens', `${max_tokens} tokens`);
    if (reaches(cost, max_cost))
        return limit('max-cost', `$${max_cost}`);
    return undefined;
}
const reaches = (used, most) => Boolean(most) && used >= Number(most);
function limit(reason, amount) {
    return { reason, detail: `It reached its limit of ${amount} before the work was done.` };
}
const hasStalled = ({ settings, work }) => reaches(work.unchanged, settings.stall);
exports.hasStalled = hasStalled;
const isStalling = ({ settings, work }) => settings.stall > 0 && work.unchanged >= Math.max(1, settings.stall - 2);
exports.isStalling = isStalling;
