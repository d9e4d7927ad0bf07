"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.notifyOf = notifyOf;
exports.notify = notify;
exports.notifyDesktop = notifyDesktop;
const node_child_process_1 = require("node:child_process");
const platform_js_1 = require("../base/platform.js");
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const loop_js_1 = require("../loop/loop.js");
const needs_js_1 = require("./needs.js");
const tasks_js_1 = require("./tasks.js");
const words_js_1 = require("./words.js");
const NOTIFYING_TERMINAL = /iterm|wezterm|ghostty|kitty/i;
function notifyOf(loop, hasTerminal = true) {
    if (loop.status === 'running' || (0, loop_js_1.stoppedByPerson)(loop))
        return undefined;
    const needs = (0, needs_js_1.needsOf)(loop);
    return notify(loop, newsOf(loop, needs), hasTerminal, (0, tasks_js_1.tallyOf)(loop, needs));
}
function notify(loop, news, hasTerminal = true, tally = '') {
    if (!loop.settings.notify)
        return undefined;
    const terminalNotifies = hasTerminal && NOTIFYING_TERMINAL.test(`${process.env.TERM_PROGRAM} ${process.env.TERM}`);
    if (!terminalNotifies)
        notifyDesktop(loop, news, tally);
    return `\x1b]9;${notificationText(loop, news, tally)}\x07`;
}
function newsOf(loop, [need]) {
    if (!need)
        return (0, words_js_1.statusText)(loop);
    const task = `Task ${(0, text_js_1.oneLine)(need.task.id, 20)} is ${need.kind}: ${(0, text_js_1.oneLine)(need.why, 80)}`;
    return `${(0, words_js_1.statusText)(loop)}. ${task} (see ralph status ${loop.id})`;
}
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
