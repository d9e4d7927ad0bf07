"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.notifyOf = notifyOf;
exports.notify = notify;
const loop_js_1 = require("../loop/loop.js");
const desktop_js_1 = require("./desktop.js");
const words_js_1 = require("./words.js");
const NOTIFYING_TERMINAL = /iterm|wezterm|ghostty|kitty/i;
function notifyOf(loop, hasTerminal = true) {
    if (loop.status === 'running' || (0, loop_js_1.stoppedByPerson)(loop))
        return undefined;
    return notify(loop, (0, words_js_1.statusText)(loop), hasTerminal);
}
function notify(loop, news, hasTerminal = true) {
    if (!loop.settings.notify)
        return undefined;
    const terminalNotifies = hasTerminal && NOTIFYING_TERMINAL.test(`${process.env.TERM_PROGRAM} ${process.env.TERM}`);
    if (!terminalNotifies)
        (0, desktop_js_1.notifyDesktop)(loop, news);
    return `\x1b]9;${(0, desktop_js_1.notificationText)(loop, news)}\x07`;
}
