"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.persist = persist;
exports.askReviewer = askReviewer;
const list_js_1 = require("../hosts/list.js");
const patience_js_1 = require("../loop/patience.js");
const state_js_1 = require("../store/state.js");
const clock_js_1 = require("../system/clock.js");
const words_js_1 = require("../ui/words.js");
const REVIEW_TIMEOUT_MS = 30 * 60_000;
async function persist(loop, attempt, attendance, goOn = () => true) {
    const troubles = [];
    for (;;) {
        const run = await attempt();
        attendance.onRun(run);
        if (!run.failure || attendance.signal.aborted || !goOn())
            return run;
        troubles.push({ ...run.failure, at: Date.now() });
        const time = (0, patience_js_1.nextTry)(troubles);
        if (time === undefined)
            return run;
        attendance.onWait(`${run.failure.detail} Trying again at ${(0, words_js_1.clockTime)(time)}.`);
        (0, state_js_1.updateLoop)(loop, (current) => ({ ...current, clock: 0 }));
        await (0, clock_js_1.sleepUntil)(time, attendance.signal);
        if (attendance.signal.aborted || !goOn())
            return run;
    }
}
async function askReviewer(loop, question, attendance) {
    const host = await (0, list_js_1.hostNamed)(loop.host);
    const supervision = { ...attendance, timeout: REVIEW_TIMEOUT_MS };
    return persist(loop, () => host.review(loop, question, supervision), attendance);
}
