"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runHeadless = runHeadless;
const advance_js_1 = require("./advance.js");
const driver_js_1 = require("./driver.js");
const run_events_js_1 = require("./run-events.js");
const runner_js_1 = require("./runner.js");
async function runHeadless(started, signal, emit) {
    if (started.parallel)
        return (await import('./parallel/run.js')).runParallel(started, signal, emit);
    const runner = new runner_js_1.Runner(signal, emit);
    let loop = started;
    try {
        while ((0, driver_js_1.stillDrives)(started, loop) && !signal.aborted) {
            loop = loop.phase === 'judging' ? await runner.judge(loop) : await runner.work(loop);
        }
    }
    finally {
        await runner.close();
    }
    loop = await (0, advance_js_1.leaveFiles)(loop);
    (0, run_events_js_1.showNotices)(loop, emit);
    return signal.aborted ? (0, driver_js_1.interrupt)(started, 'interrupted', `The runner was stopped by ${signal.reason}.`) : loop;
}
