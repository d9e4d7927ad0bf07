"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.awakeClock = awakeClock;
exports.sleep = sleep;
exports.sleepUntil = sleepUntil;
const node_os_1 = require("node:os");
function awakeClock() {
    const times = process.platform === 'linux' ? [] : (0, node_os_1.cpus)().map((cpu) => cpu.times);
    if (times.length === 0)
        return Number(process.hrtime.bigint() / 1000000n);
    return Math.round(times.reduce((sum, { user, nice, sys, idle }) => sum + user + nice + sys + idle, 0) / times.length);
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
