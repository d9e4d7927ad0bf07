"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.GUIDANCE_FIRST = void 0;
exports.step = step;
const text_js_1 = require("../base/text.js");
const limits_js_1 = require("./limits.js");
const transitions_js_1 = require("./transitions.js");
exports.GUIDANCE_FIRST = 'New guidance has come in, so the loop is not done yet. Follow it, then finish again.';
function step(loop, verdict) {
    if (verdict.kind === 'pause') {
        const { reason, detail, feedback } = verdict;
        return (0, transitions_js_1.pause)(feedback ? { ...loop, phase: 'between', feedback } : loop, reason, detail);
    }
    if (verdict.kind === 'pass' && loop.guidance.length === 0)
        return (0, transitions_js_1.complete)(loop, verdict.reason);
    const next = {
        ...loop,
        phase: 'between',
        feedback: verdict.kind === 'retry' ? verdict.feedback : [exports.GUIDANCE_FIRST],
    };
    const limit = (0, limits_js_1.limitReached)(next);
    if (limit)
        return (0, transitions_js_1.fail)(next, limit);
    if ((0, limits_js_1.hasStalled)(next) && next.guidance.length === 0) {
        return (0, transitions_js_1.pause)(next, 'stalled', `${(0, text_js_1.plural)(next.unchanged, 'iteration')} in a row changed nothing.`);
    }
    return next;
}
