"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Usage = void 0;
const run_tracker_js_1 = require("../run-tracker.js");
class Usage {
    profile;
    tokens = 0;
    cost = 0;
    constructor(profile) {
        this.profile = profile;
    }
    addUpdate(update, session) {
        if (this.profile.tokens === 'chunks')
            this.tokens += totalOf(update._meta?.usage);
        if (update.sessionUpdate !== 'usage_update' || update.cost?.currency !== 'USD')
            return;
        this.cost += (0, run_tracker_js_1.growth)(session.cost, update.cost.amount);
        session.cost = update.cost.amount;
    }
    addResult({ usage }, session) {
        const total = totalOf(usage);
        if (this.profile.tokens === 'turn')
            this.tokens += total;
        if (this.profile.tokens !== 'session' || total === 0)
            return;
        this.tokens += (0, run_tracker_js_1.growth)(session.tokens, total);
        session.tokens = total;
    }
}
exports.Usage = Usage;
function totalOf(usage) {
    const total = usage?.totalTokens;
    return typeof total === 'number' && total > 0 ? Math.round(total) : 0;
}
