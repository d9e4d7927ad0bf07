"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.failureOf = failureOf;
const failures_js_1 = require("../failures.js");
const NO_MONEY = /out of credits|spend cap|quota exceeded/i;
const NO_LOGIN = /log ?in again|sign in again|not logged in|Missing environment variable/i;
const BAD_CONVERSATION = /context window|invalid_request|max_output_tokens/i;
function failureOf(message, now = new Date()) {
    const detail = (0, failures_js_1.asSentence)(message);
    if (NO_MONEY.test(message))
        return { kind: 'fatal', detail };
    if (/usage limit/i.test(message))
        return { kind: 'usage-limit', detail, resetsAt: resetTime(message, now) };
    const status = Number(/status:? (\d{3})/.exec(message)?.[1]) || undefined;
    if (NO_LOGIN.test(message) || (0, failures_js_1.kindOfStatus)(status) === 'auth') {
        return { kind: 'auth', detail: `${detail} Log in with codex login, or check the API key.` };
    }
    if (!status && /rate limit/i.test(message))
        return { kind: 'rate-limit', detail };
    if (!status && BAD_CONVERSATION.test(message))
        return { kind: 'bad-conversation', detail };
    return { kind: (0, failures_js_1.kindOfStatus)(status), detail };
}
function resetTime(message, now) {
    const [, day, time] = /try again at (.*?)(\d+:\d\d [AP]M)/i.exec(message) ?? [];
    const date = day?.replace(/(?<=\d)(st|nd|rd|th)/, '') || now.toDateString();
    const parsed = Date.parse(`${date} ${time}`);
    return time && parsed ? parsed + 60_000 : undefined;
}
