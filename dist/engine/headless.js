"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runHeadless = runHeadless;
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
const driver_js_1 = require("./driver.js");
const drive_js_1 = require("./lanes/drive.js");
const run_events_js_1 = require("./run-events.js");
const runner_js_1 = require("./runner.js");
const settle_js_1 = require("./settle.js");
async function runHeadless(started, signal, emit) {
    if (started.parallel)
        return (0, drive_js_1.runParallel)(started, signal, emit);
    const runner = new runner_js_1.Runner(signal, emit);
    let loop = started;
    try {
        while ((0, driven_js_1.stillDrives)(started, loop) && !signal.aborted) {
            loop = loop.phase === 'judging' ? await runner.judge(loop) : await runner.work(loop);
        }
    }
    finally {
        await runner.close();
    }
    if (signal.aborted)
        loop = (0, driver_js_1.interrupt)(started, 'interrupted', `The runner was stopped by ${signal.reason}.`);
    if ((0, driven_js_1.stillOwns)(started, loop))
        loop = await (0, settle_js_1.settleFiles)(loop);
    (0, run_events_js_1.showNotices)(loop, emit);
    return (0, read_js_1.readLoop)(loop);
}
