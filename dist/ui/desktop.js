"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.notificationText = void 0;
exports.notifyDesktop = notifyDesktop;
const node_child_process_1 = require("node:child_process");
const platform_js_1 = require("../base/platform.js");
const text_js_1 = require("../base/text.js");
const notificationText = (loop, news) => (0, text_js_1.oneLine)((0, text_js_1.inert)(`Ralph loop ${loop.settings.name ?? loop.id} ${news}`), 120);
exports.notificationText = notificationText;
function notifyDesktop(loop, news) {
    const [program, ...args] = platform_js_1.platform.notifyCommand('Ralph', (0, exports.notificationText)(loop, news));
    if (!loop.settings.notify || !program)
        return;
    const child = (0, node_child_process_1.spawn)(program, args, { stdio: 'ignore', detached: true });
    child.on('error', () => { }).unref();
}
