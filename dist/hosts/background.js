"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.MOST_WAITS = void 0;
exports.waitForTasks = waitForTasks;
exports.mayBeWaiting = mayBeWaiting;
const tags_js_1 = require("../loop/tags.js");
exports.MOST_WAITS = 10;
const SUBAGENT_WAIT_MS = 30 * 60_000;
function waitForTasks(types, commandWait) {
    const hasSubagent = types.some((type) => /agent|workflow/.test(type ?? ''));
    return commandWait > 0 && hasSubagent ? Math.max(commandWait, SUBAGENT_WAIT_MS) : commandWait;
}
function mayBeWaiting(message, promise) {
    const { kind } = (0, tags_js_1.readSignal)(message, promise);
    return kind === 'none' || kind === 'near-miss';
}
