"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.GUIDANCE_FIRST = void 0;
exports.step = step;
const text_js_1 = require("../base/text.js");
const limits_js_1 = require("./limits.js");
const loop_js_1 = require("./loop.js");
const transitions_js_1 = require("./transitions.js");
exports.GUIDANCE_FIRST = 'New guidance has come in, so the loop is not done yet. Follow it, then finish again.';
function step(loop, decision) {
    if (decision.kind === 'pause') {
        const { reason, detail, feedback } = decision;
        return (0, transitions_js_1.pause)(feedback ? sendBack(loop, feedback) : loop, reason, detail);
    }
    const hasGuidance = loop.messages.guidance.length > 0;
    if (decision.kind === 'pass' && !hasGuidance)
        return (0, transitions_js_1.complete)(loop, decision.reason);
    const next = sendBack(loop, decision.kind === 'retry' ? decision.feedback : [exports.GUIDANCE_FIRST]);
    const limit = (0, limits_js_1.limitReached)(next);
    if (limit)
        return (0, transitions_js_1.fail)(next, limit);
    if ((0, limits_js_1.hasStalled)(next) && !hasGuidance) {
        return (0, transitions_js_1.pause)(next, 'stalled', `${(0, text_js_1.plural)(next.work.unchanged, 'iteration')} in a row changed nothing.`);
    }
    return next;
}
const sendBack = (loop, feedback) => (0, loop_js_1.update)(loop, { phase: 'between', messages: { feedback } });
