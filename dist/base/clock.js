"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.awakeClock = void 0;
exports.sleepSync = sleepSync;
exports.sleep = sleep;
exports.sleepUntil = sleepUntil;
const platform_js_1 = require("./platform.js");
const awakeClock = () => platform_js_1.platform.awakeClock();
exports.awakeClock = awakeClock;
function sleepSync(ms) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
function sleep(ms, signal) {
    return new Promise((resolve) => {
        const wake = () => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', wake);
            resolve();
        };
        const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
        signal?.addEventListener('abort', wake);
    });
}
async function sleepUntil(time, signal) {
    while (Date.now() < time && !signal.aborted)
        await sleep(Math.min(time - Date.now(), 5000), signal);
}
