"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.termsOf = void 0;
exports.startMessage = startMessage;
exports.termsAndNotices = termsAndNotices;
const proof_js_1 = require("../guard/proof.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const terms_js_1 = require("./terms.js");
Object.defineProperty(exports, "termsOf", { enumerable: true, get: function () { return terms_js_1.termsOf; } });
function startMessage(started, syntax, isDetached = false) {
    const { loop } = started;
    const stop = syntax === 'terminal' && !isDetached ? 'Ctrl-C pauses it.' : `${cancelCommand(loop, syntax)} ends it.`;
    return [`Ralph loop ${(0, loop_js_1.titleOf)(loop)} started. ${stop}`, ...termsAndNotices(started)].join('\n');
}
function termsAndNotices({ loop, notices, origins }) {
    const unchecked = (0, proof_js_1.endsOnWord)(loop)
        ? ["With no check, only the agent's word will end it. --verify CMD adds one."]
        : [];
    return [...(0, terms_js_1.termsOf)(loop, origins), ...unchecked, ...notices];
}
function cancelCommand(loop, syntax) {
    const command = (0, caller_js_1.spell)(syntax, 'cancel', loop);
    return syntax !== 'terminal' && (0, loop_js_1.hasRunner)(loop) ? `${command} --force` : command;
}
