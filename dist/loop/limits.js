"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isStalling = exports.hasStalled = void 0;
exports.limitReached = limitReached;
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("./loop.js");
const values_js_1 = require("./values.js");
function limitReached(loop) {
    const finished = (0, loop_js_1.isCutShort)(loop) ? loop.iteration - 1 : loop.iteration;
    const limits = [
        ['max-iterations', finished, loop.max_iterations, (0, text_js_1.plural)(loop.max_iterations, 'iteration')],
        ['max-time', loop.elapsed_ms, (0, values_js_1.milliseconds)(loop.max_time ?? '0'), `${loop.max_time}`],
        ['max-tokens', loop.tokens, loop.max_tokens, `${loop.max_tokens} tokens`],
        ['max-cost', loop.cost, loop.max_cost, `$${loop.max_cost}`],
    ];
    const [reason, , , shown] = limits.find(([, used, most]) => most && used >= most) ?? [];
    return reason && { reason, detail: `It reached its limit of ${shown} before the work was done.` };
}
const hasStalled = ({ stall, unchanged }) => stall > 0 && unchanged >= stall;
exports.hasStalled = hasStalled;
const isStalling = ({ stall, unchanged }) => stall > 0 && unchanged >= Math.max(1, stall - 2);
exports.isStalling = isStalling;
