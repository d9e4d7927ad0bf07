"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.growth = exports.RunTracker = exports.REPORT_LAG_MS = void 0;
exports.REPORT_LAG_MS = 250;
const EXIT_GRACE_MS = 5000;
class RunTracker {
    listener;
    run = { delivered: false, message: '', tokens: 0, cost: 0, denials: [] };
    isSettled = false;
    controller = new AbortController();
    hasResult = false;
    isStopping = false;
    abandonedFor;
    exitTimer;
    constructor(listener) {
        this.listener = listener;
    }
    get signal() {
        return this.controller.signal;
    }
    delivered() {
        if (!this.run.delivered)
            this.listener.onDelivered?.();
        this.run.delivered = true;
    }
    finished(wait = EXIT_GRACE_MS) {
        if (this.isStopping)
            return;
        this.hasResult = true;
        this.listener.onFinished?.();
        clearTimeout(this.exitTimer);
        this.exitTimer = setTimeout(() => this.controller.abort(), wait).unref();
    }
    working() {
        this.hasResult = false;
        clearTimeout(this.exitTimer);
    }
    abandon(failure) {
        this.abandonedFor ??= failure;
        this.controller.abort();
    }
    stopping() {
        this.isStopping = true;
        this.isSettled = this.hasResult;
    }
    outcome(endedEarly) {
        clearTimeout(this.exitTimer);
        if (this.abandonedFor)
            return { ...this.run, failure: this.abandonedFor };
        if (this.hasResult)
            return this.run;
        const reported = this.isStopping ? undefined : this.run.failure;
        return { ...this.run, failure: reported ?? endedEarly };
    }
}
exports.RunTracker = RunTracker;
const growth = (before, now) => (now >= before ? now - before : Math.max(now, 0));
exports.growth = growth;
