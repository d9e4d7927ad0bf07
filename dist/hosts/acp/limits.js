"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Limits = void 0;
exports.silenceLimit = silenceLimit;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const START_MS = 2 * 60_000;
const SILENCE_SECONDS = 300;
const MOST_SILENCE_SECONDS = 86_400;
function silenceLimit() {
    const given = process.env.RALPH_SILENCE_SECONDS;
    const seconds = given ? Number(given) : SILENCE_SECONDS;
    if (seconds > 0 && seconds <= MOST_SILENCE_SECONDS)
        return seconds * 1000;
    throw new errors_js_1.Refusal(`RALPH_SILENCE_SECONDS expects a number from 1 to ${MOST_SILENCE_SECONDS}, but is "${given}".`);
}
class Limits {
    label;
    supervision;
    reached;
    isReached = false;
    resolve = () => { };
    timeTimer;
    silenceTimer;
    constructor(label, supervision) {
        this.label = label;
        this.supervision = supervision;
        this.reached = new Promise((resolve) => {
            this.resolve = resolve;
        });
        this.timeTimer = this.after(supervision.timeout, { kind: 'timeout', detail: `${label} gave no answer in time.` });
        const detail = `${label} did not open a session in ${(0, text_js_1.span)(START_MS)}. Check that it speaks ACP, and is logged in.`;
        this.silenceTimer = this.after(START_MS, { kind: 'timeout', detail });
        supervision.signal.addEventListener('abort', this.onAbort);
        if (supervision.signal.aborted)
            this.onAbort();
    }
    heard(isToolRunning) {
        clearTimeout(this.silenceTimer);
        if (isToolRunning || this.isReached)
            return;
        const ms = silenceLimit();
        const detail = `${this.label} was silent for ${(0, text_js_1.span)(ms)}, as happens when its API is down or at a limit.`;
        this.silenceTimer = this.after(ms, { kind: 'transient', detail });
    }
    reach(failure) {
        this.clear();
        this.resolve(failure);
    }
    clear() {
        this.isReached = true;
        clearTimeout(this.timeTimer);
        clearTimeout(this.silenceTimer);
        this.supervision.signal.removeEventListener('abort', this.onAbort);
    }
    onAbort = () => this.reach({ kind: 'crash', detail: `${this.label} was stopped.` });
    after(ms, failure) {
        return setTimeout(() => this.reach(failure), ms);
    }
}
exports.Limits = Limits;
