"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.notificationText = notificationText;
exports.notifyDesktop = notifyDesktop;
const node_child_process_1 = require("node:child_process");
const platform_js_1 = require("../base/platform.js");
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
function notificationText(loop, news, tally = '') {
    const proof = (0, proof_js_1.proofOf)(loop);
    const heading = proof ? `${proof_words_js_1.PROOF_WORDS[proof]}: ` : '';
    const text = `${heading}${tally} Ralph loop ${loop.settings.name ?? loop.id} ${news}`;
    return (0, text_js_1.oneLine)((0, text_js_1.inert)(text), tally ? 240 : 120);
}
function notifyDesktop(loop, news, tally = '') {
    const [program, ...args] = platform_js_1.platform.notifyCommand('Ralph', notificationText(loop, news, tally));
    if (!loop.settings.notify || !program)
        return;
    const child = (0, node_child_process_1.spawn)(program, args, { stdio: 'ignore', detached: true });
    child.on('error', () => { }).unref();
}
