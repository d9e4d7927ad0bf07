"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withRetries = withRetries;
const clock_js_1 = require("../base/clock.js");
const error_js_1 = require("../github/error.js");
const values_js_1 = require("../loop/values.js");
async function withRetries(context, judge) {
    const limit = (0, values_js_1.milliseconds)(context.loop.settings.max_wait);
    try {
        return await (0, error_js_1.retrying)(judge, { limit, pause: (delay, error) => pause(context, delay, error) });
    }
    catch (error) {
        if (!(error instanceof error_js_1.GitHubError) || error.kind !== 'rate-limit')
            throw error;
        const detail = `GitHub's rate limit lasts until ${timeIn(error.retryAfter ?? 0)}, which is past --max-wait.`;
        return { kind: 'pause', reason: 'waiting', detail };
    }
}
async function pause(context, delay, error) {
    if (error.kind === 'rate-limit')
        context.waitingFor(`Waiting until ${timeIn(delay)} for GitHub's rate limit.`);
    else
        context.waitingFor('Waiting for GitHub to answer.');
    await (0, clock_js_1.sleep)(delay, context.signal);
    context.ensureWanted();
}
const timeIn = (delay) => new Date(Date.now() + delay).toTimeString().slice(0, 8);
