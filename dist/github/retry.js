"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.retrying = retrying;
exports.retryingBriefly = retryingBriefly;
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const error_js_1 = require("./error.js");
const SHORTEST_LIMIT = 6000;
const LONGEST_BACKOFF = 30_000;
async function retrying(action, { limit = 0, pause } = {}) {
    let deadline;
    for (let failures = 0;; failures++) {
        try {
            return await action();
        }
        catch (thrown) {
            const error = (0, error_js_1.asGitHubError)(thrown);
            if (!error || error.kind === 'refusal')
                throw thrown;
            deadline ??= Date.now() + Math.max(limit, SHORTEST_LIMIT);
            const backoff = Math.min(1000 * 2 ** failures, LONGEST_BACKOFF);
            const delay = Math.max(backoff, error.retryAfter ?? 0);
            if (Date.now() + delay > deadline)
                throw error;
            await (pause ? pause(delay, error) : (0, clock_js_1.sleep)(delay));
        }
    }
}
function retryingBriefly(action) {
    return retrying(action).catch((error) => {
        if ((0, error_js_1.asGitHubError)(error)?.kind !== 'outage')
            throw error;
        throw new errors_js_1.Refusal(`GitHub does not answer. Check the connection, or try again later. ${(0, errors_js_1.messageOf)(error)}`);
    });
}
