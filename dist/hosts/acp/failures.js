"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.HostFailure = void 0;
exports.failureOfError = failureOfError;
exports.failureOf = failureOf;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const failures_js_1 = require("../failures.js");
class HostFailure extends Error {
    failure;
    constructor(failure) {
        super(failure.detail);
        this.failure = failure;
    }
}
exports.HostFailure = HostFailure;
const AUTH_REQUIRED = -32000;
const NOT_UNDERSTOOD = [-32600, -32601, -32602];
const STATUS = /(?:^|\bHTTP |\b(?:status|code|error)\W{1,4}|\()([45]\d\d)\b/i;
const USAGE_LIMIT = /quota(?! project)|usage limit|resource.?exhausted/i;
const RATE_LIMIT = /rate.?limit|too many requests/i;
const NO_MONEY = /insufficient (balance|credits|funds)|insufficient_quota|credit balance|out of credits/i;
const NO_LOGIN = /\bkey\b|api_key|unauthori[sz]ed|authenticat|credential|\b(log|sign)(ged|ed)? ?in\b/i;
const BAD_CONVERSATION = /context (window|length)|context_length|prompt is too long|too many tokens/i;
function failureOfError(error, profile) {
    if (error instanceof HostFailure)
        return error.failure;
    const { code, data } = error;
    if (error instanceof errors_js_1.Refusal || typeof code !== 'number')
        return { kind: 'fatal', detail: (0, errors_js_1.messageOf)(error) };
    const said = [(0, errors_js_1.messageOf)(error), data?.details].filter((part) => typeof part === 'string').join(': ');
    const text = said.replace(/^Internal error: /, '');
    if (NOT_UNDERSTOOD.includes(code))
        return { ...failureOf(text, profile), kind: 'fatal' };
    if (code === AUTH_REQUIRED)
        return failureOf(text, profile, 401);
    return failureOf(text, profile, code >= 400 && code < 600 ? code : undefined);
}
function failureOf(text, { program, login }, knownStatus) {
    const kind = kindOf(text, knownStatus ?? (Number(STATUS.exec(text)?.[1]) || undefined));
    const detail = (0, failures_js_1.asSentence)(`${program.label}: ${(0, text_js_1.inert)(text)}`);
    return { kind, detail: kind === 'auth' ? `${detail} ${login}, or check the API key.` : detail };
}
function kindOf(text, status) {
    if (NO_MONEY.test(text))
        return 'fatal';
    if (status !== 401 && USAGE_LIMIT.test(text))
        return 'usage-limit';
    if (status && status !== 400)
        return (0, failures_js_1.kindOfStatus)(status);
    if (RATE_LIMIT.test(text))
        return 'rate-limit';
    if (BAD_CONVERSATION.test(text))
        return 'bad-conversation';
    if (NO_LOGIN.test(text))
        return 'auth';
    return (0, failures_js_1.kindOfStatus)(status);
}
