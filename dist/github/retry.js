"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.retrying = retrying;
const clock_js_1 = require("../base/clock.js");
const error_js_1 = require("./error.js");
const SHORTEST_LIMIT = 6000;
const LONGEST_BACKOFF = 30_000;
async function retrying(action, { limit = 0, pause } = {}) {
    let deadline;
    for (let failures = 0;; failures++) {
        try {
            return await action();
        }
        catch (error) {
            if (!(error instanceof error_js_1.GitHubError) || error.kind === 'refusal')
                throw error;
            deadline ??= Date.now() + Math.max(limit, SHORTEST_LIMIT);
            const backoff = Math.min(1000 * 2 ** failures, LONGEST_BACKOFF);
            const delay = Math.max(backoff, error.retryAfter ?? 0);
            if (Date.now() + delay > deadline)
                throw error;
            await (pause ? pause(delay, error) : (0, clock_js_1.sleep)(delay));
        }
    }
}
