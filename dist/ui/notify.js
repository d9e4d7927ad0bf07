"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.notifyOf = notifyOf;
exports.notify = notify;
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("../loop/loop.js");
const desktop_js_1 = require("./desktop.js");
const needs_js_1 = require("./needs.js");
const task_lines_js_1 = require("./task-lines.js");
const words_js_1 = require("./words.js");
const NOTIFYING_TERMINAL = /iterm|wezterm|ghostty|kitty/i;
function notifyOf(loop, hasTerminal = true) {
    if (loop.status === 'running' || (0, loop_js_1.stoppedByPerson)(loop))
        return undefined;
    const needs = (0, needs_js_1.needsOf)(loop);
    return notify(loop, newsOf(loop, needs), hasTerminal, (0, task_lines_js_1.tallyOf)(loop, needs));
}
function notify(loop, news, hasTerminal = true, tally = '') {
    if (!loop.settings.notify)
        return undefined;
    const terminalNotifies = hasTerminal && NOTIFYING_TERMINAL.test(`${process.env.TERM_PROGRAM} ${process.env.TERM}`);
    if (!terminalNotifies)
        (0, desktop_js_1.notifyDesktop)(loop, news, tally);
    return `\x1b]9;${(0, desktop_js_1.notificationText)(loop, news, tally)}\x07`;
}
function newsOf(loop, [need]) {
    if (!need)
        return (0, words_js_1.statusText)(loop);
    const task = `Task ${(0, text_js_1.oneLine)(need.task.id, 20)} is ${need.kind}: ${(0, text_js_1.oneLine)(need.why, 80)}`;
    return `${(0, words_js_1.statusText)(loop)}. ${task} (see ralph status ${loop.id})`;
}
