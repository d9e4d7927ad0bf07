"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.notifyOf = void 0;
exports.notify = notify;
const node_child_process_1 = require("node:child_process");
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../gates/proof.js");
const verdict_js_1 = require("../gates/verdict.js");
const loop_js_1 = require("../loop/loop.js");
const words_js_1 = require("./words.js");
const NOTIFYING_TERMINAL = /iterm|wezterm|ghostty|kitty/i;
const notifyOf = (loop) => loop.status === 'running' || (0, loop_js_1.stoppedByPerson)(loop) ? undefined : notify(loop, (0, words_js_1.statusText)(loop));
exports.notifyOf = notifyOf;
function notify(loop, news) {
    if (!loop.settings.notify)
        return undefined;
    const proof = (0, proof_js_1.proofOf)(loop);
    const text = (0, text_js_1.oneLine)((0, text_js_1.inert)(`${proof ? `${verdict_js_1.PROOF_WORDS[proof]}: ` : ''}Ralph loop ${loop.settings.name ?? loop.id} ${news}`), 120);
    const [file, ...args] = NOTIFYING_TERMINAL.test(`${process.env.TERM_PROGRAM} ${process.env.TERM}`)
        ? []
        : desktopCommand(text);
    if (file)
        (0, node_child_process_1.spawn)(file, args, { stdio: 'ignore', detached: true })
            .on('error', () => { })
            .unref();
    return `\x1b]9;${text}\x07`;
}
function desktopCommand(text) {
    if (process.platform === 'darwin') {
        return [
            'osascript',
            '-e',
            'on run argv',
            '-e',
            'display notification (item 1 of argv) with title "Ralph"',
            '-e',
            'end run',
            text,
        ];
    }
    return process.platform === 'linux' ? ['notify-send', '--', 'Ralph', text] : [];
}
