"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasGuidance = exports.reasonWith = exports.GUIDANCE_FIRST = void 0;
exports.withEnding = withEnding;
const text_js_1 = require("../base/text.js");
const limits_js_1 = require("./limits.js");
const loop_js_1 = require("./loop.js");
const questions_js_1 = require("./questions.js");
const transitions_js_1 = require("./transitions.js");
exports.GUIDANCE_FIRST = 'New guidance has come in, so the loop is not done yet. Follow it, then finish again.';
function withEnding(loop, ending) {
    if (ending.kind === 'pause')
        return (0, transitions_js_1.pause)(sendBack(loop, ending.feedback), (0, exports.reasonWith)(loop, ending.reason), ending.detail);
    if (ending.kind === 'ask') {
        return (0, transitions_js_1.pause)(sendBack((0, questions_js_1.withQuestion)(loop, ending.question), ending.feedback), ending.question.kind, ending.detail);
    }
    if (ending.kind === 'complete' && !(0, exports.hasGuidance)(loop))
        return (0, transitions_js_1.complete)(loop, ending.reason);
    const next = sendBack(loop, ending.kind === 'go-on' ? ending.feedback : [exports.GUIDANCE_FIRST]);
    const limit = (0, limits_js_1.limitReached)(next);
    if (limit)
        return (0, transitions_js_1.fail)(next, limit);
    if ((0, limits_js_1.hasStalled)(next) && !(0, exports.hasGuidance)(loop)) {
        return (0, transitions_js_1.pause)(next, 'stalled', `${(0, text_js_1.plural)(next.work.unchanged, 'iteration')} in a row changed nothing.`);
    }
    return next;
}
const sendBack = (loop, feedback) => feedback ? (0, loop_js_1.update)(loop, { phase: 'between', messages: { feedback } }) : loop;
const reasonWith = (loop, reason) => reason === 'blocked' && (0, questions_js_1.requestsOf)(loop).length > 0 ? 'approval' : reason;
exports.reasonWith = reasonWith;
const hasGuidance = ({ messages, tasks }) => messages.guidance.length + Object.keys(tasks.steered).length > 0;
exports.hasGuidance = hasGuidance;
