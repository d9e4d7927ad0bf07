"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.NOT_AUTHENTICATED = void 0;
exports.failureOf = failureOf;
exports.resetTime = resetTime;
exports.extraUsageFailure = extraUsageFailure;
exports.compactionFailure = compactionFailure;
const text_js_1 = require("../../base/text.js");
const failures_js_1 = require("../failures.js");
const LOG_IN = 'Log in with claude, or check the API key.';
const PASSING = ['unknown', 'server_error', 'overloaded'];
exports.NOT_AUTHENTICATED = { kind: 'auth', detail: `Claude Code could not authenticate. ${LOG_IN}` };
function failureOf(result, error, limit) {
    if (!result.is_error || result.subtype.startsWith('error_max_'))
        return undefined;
    const detail = (0, failures_js_1.asSentence)(result.result || result.errors?.join(' ') || result.subtype);
    const status = result.api_error_status ?? undefined;
    const resetsAt = resetTime(error, limit);
    if (resetsAt)
        return { kind: 'usage-limit', detail, resetsAt };
    if (error === 'authentication_failed' || (0, failures_js_1.kindOfStatus)(status) === 'auth') {
        return { kind: 'auth', detail: `${detail} ${LOG_IN}` };
    }
    if (/^No conversation found/.test(detail))
        return { kind: 'fatal', detail: `${detail} Resume with --context fresh.` };
    if (error === 'billing_error')
        return { kind: 'fatal', detail };
    if (status !== undefined)
        return { kind: (0, failures_js_1.kindOfStatus)(status), detail };
    if (error === 'rate_limit')
        return { kind: 'rate-limit', detail };
    if (error === 'max_output_tokens' || error === 'invalid_request')
        return { kind: 'bad-conversation', detail };
    return { kind: PASSING.includes(error ?? '') ? 'transient' : 'fatal', detail };
}
function resetTime(error, limit) {
    const isLimited = error === 'rate_limit' && limit?.status === 'rejected' && !limit.isUsingOverage;
    return isLimited && limit.resetsAt ? limit.resetsAt * 1000 : undefined;
}
function extraUsageFailure({ resetsAt }) {
    const detail = 'Your subscription has reached its limit, and going on would be billed as extra usage. --max-cost allows that.';
    return resetsAt ? { kind: 'usage-limit', detail, resetsAt: resetsAt * 1000 } : { kind: 'fatal', detail };
}
function compactionFailure(error) {
    if (/not enough|no messages/i.test(error))
        return undefined;
    const kind = /\b400\b|too long/i.test(error) ? 'bad-conversation' : 'crash';
    return { kind, detail: `Compaction failed: ${(0, text_js_1.oneLine)(error, 300)}` };
}
