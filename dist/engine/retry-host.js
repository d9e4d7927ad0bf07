"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.retryHost = retryHost;
const clock_js_1 = require("../base/clock.js");
const format_js_1 = require("../base/format.js");
const loop_js_1 = require("../loop/loop.js");
const retries_js_1 = require("../loop/retries.js");
const write_js_1 = require("../store/write.js");
async function retryHost(loop, attempt, { signal, onRun, onWait, isWanted }) {
    const failedTries = [];
    const goesOn = () => !signal.aborted && isWanted();
    while (true) {
        const run = await attempt(failedTries.at(-1));
        onRun(run);
        if (!run.failure || !goesOn())
            return run;
        failedTries.push({ ...run.failure, at: Date.now() });
        const time = (0, retries_js_1.nextTry)(failedTries);
        if (time === undefined)
            return run;
        const how = run.failure.kind === 'bad-conversation' ? ', in a new conversation' : '';
        onWait(`${run.failure.detail} Trying again at ${(0, format_js_1.clockTime)(time)}${how}.`);
        const hold = loop.worker && run.failure.kind === 'usage-limit' ? { worker: { held_until: time } } : {};
        (0, write_js_1.updateLoop)(loop, (current) => (0, loop_js_1.update)(current, { usage: { clock: 0 }, ...hold }));
        await (0, clock_js_1.sleepUntil)(time, signal);
        if (!goesOn())
            return run;
    }
}
