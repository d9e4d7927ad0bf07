"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.taskReview = taskReview;
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const state_js_1 = require("../guard/state.js");
const words_js_1 = require("./words.js");
function taskReview(loop, task) {
    const proof = task.status === 'done' ? (0, proof_js_1.proofOfTask)(loop, task.key) : null;
    const { by = [], note } = task.shown ?? {};
    const findings = (0, state_js_1.allFindings)(loop).filter((finding) => finding.task === task.key);
    return [
        proof ? `${proof_words_js_1.PROOF_WORDS[proof]}${note ? `: ${note}` : ''}.` : `It is ${task.status}. ${task.note}`,
        ...(by.length > 0 ? ['These fail without it, and pass with it:', ...(0, words_js_1.indented)(by.map(text_js_1.inert))] : []),
        ...(0, proof_words_js_1.findingBlocks)(loop, findings),
        ...(task.guidance ?? []).map((text) => `You said: ${(0, text_js_1.oneLine)(text, 300)}`),
    ];
}
