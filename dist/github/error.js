"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ifRefused = exports.GitHubError = void 0;
exports.errorOf = errorOf;
exports.asGitHubError = asGitHubError;
exports.retrying = retrying;
exports.retryingBriefly = retryingBriefly;
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const run_js_1 = require("../git/run.js");
const SHORTEST_LIMIT = 6000;
const LONGEST_BACKOFF = 30_000;
class GitHubError extends Error {
    kind;
    status;
    retryAfter;
    constructor(message, kind, status, retryAfter) {
        super(message);
        this.kind = kind;
        this.status = status;
        this.retryAfter = retryAfter;
    }
}
exports.GitHubError = GitHubError;
const RATE_LIMIT_PAUSE = 60_000;
const NO_CONNECTION = /error connecting to|\b(?:Get|Post|Patch) "http/;
function errorOf(command, { code, stderr }, headers = {}) {
    const message = `${command} failed: ${stderr || `exit code ${code}`}`;
    const status = Number(/(?:HTTP|status code:) (\d{3})/.exec(stderr)?.[1]) || undefined;
    if (status === 429 || /rate limit/i.test(stderr) || (status === 403 && headers['retry-after']))
        return new GitHubError(message, 'rate-limit', status, retryAfter(headers) ?? RATE_LIMIT_PAUSE);
    const timedOut = code === null;
    if (timedOut || (status ?? 0) >= 500 || NO_CONNECTION.test(stderr))
        return new GitHubError(message, 'outage', status, retryAfter(headers));
    return new GitHubError(message, 'refusal', status);
}
const GIT_OUTAGES = [
    /^(?:fatal|error): .*(?:returned error:|RPC failed; HTTP) (?:5\d\d|429)/m,
    /^(?:fatal|error|ssh): .*(?:Could not resolve host|Failed to connect|Empty reply|timed out|Connection (?:reset|refused))/m,
    /^remote: (?:Internal Server Error|fatal error in commit_refs)/m,
    /^(?:kex_exchange_identification|Connection (?:closed|reset) by )/m,
];
function asGitHubError(error) {
    if (error instanceof GitHubError)
        return error;
    const isOutage = error instanceof run_js_1.GitFailure && GIT_OUTAGES.some((pattern) => pattern.test(error.stderr));
    return isOutage ? new GitHubError(error.message, 'outage') : undefined;
}
const ifRefused = (statuses, fallback) => (error) => {
    if (error instanceof GitHubError && error.kind === 'refusal' && statuses.includes(error.status ?? 0))
        return fallback;
    throw error;
};
exports.ifRefused = ifRefused;
function retryAfter(headers) {
    const seconds = Number(headers['retry-after']);
    if (seconds >= 0)
        return seconds * 1000;
    const reset = Number(headers['x-ratelimit-reset']) * 1000;
    if (headers['x-ratelimit-remaining'] !== '0' || !reset)
        return undefined;
    return reset - (Date.parse(headers.date ?? '') || Date.now());
}
async function retrying(action, { limit = 0, pause } = {}) {
    let deadline;
    for (let failures = 0;; failures++) {
        try {
            return await action();
        }
        catch (thrown) {
            const error = asGitHubError(thrown);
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
        if (asGitHubError(error)?.kind !== 'outage')
            throw error;
        throw new errors_js_1.Refusal(`GitHub does not answer. Check the connection, or try again later. ${(0, errors_js_1.messageOf)(error)}`);
    });
}
