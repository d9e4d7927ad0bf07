"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.persist = persist;
exports.askReviewer = askReviewer;
const clock_js_1 = require("../base/clock.js");
const format_js_1 = require("../base/format.js");
const list_js_1 = require("../hosts/list.js");
const loop_js_1 = require("../loop/loop.js");
const retries_js_1 = require("../loop/retries.js");
const write_js_1 = require("../store/write.js");
const REVIEW_TIMEOUT_MS = 30 * 60_000;
async function persist(loop, attempt, observer, goOn = () => true) {
    const failedTries = [];
    for (;;) {
        const run = await attempt();
        observer.onRun(run);
        if (!run.failure || observer.signal.aborted || !goOn())
            return run;
        failedTries.push({ ...run.failure, at: Date.now() });
        const time = (0, retries_js_1.nextTry)(failedTries);
        if (time === undefined)
            return run;
        observer.onWait(`${run.failure.detail} Trying again at ${(0, format_js_1.clockTime)(time)}.`);
        (0, write_js_1.updateLoop)(loop, (current) => (0, loop_js_1.update)(current, { usage: { clock: 0 } }));
        await (0, clock_js_1.sleepUntil)(time, observer.signal);
        if (observer.signal.aborted || !goOn())
            return run;
    }
}
async function askReviewer(loop, question, observer) {
    const host = await (0, list_js_1.hostNamed)(loop.settings.host);
    const supervision = { ...observer, timeout: REVIEW_TIMEOUT_MS };
    return persist(loop, () => host.review(loop, question, supervision), observer);
}
