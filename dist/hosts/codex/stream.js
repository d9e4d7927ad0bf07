"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.StreamReader = void 0;
exports.failureOf = failureOf;
const text_js_1 = require("../../base/text.js");
const failures_js_1 = require("../failures.js");
const run_tracker_js_1 = require("../run-tracker.js");
const thread_js_1 = require("./thread.js");
class StreamReader {
    memory;
    listener;
    thread = '';
    started = Date.now();
    began = new Map();
    texts = [];
    constructor(memory, listener) {
        this.memory = memory;
        this.listener = listener;
    }
    read = (event, tracker) => {
        if (event.type === 'thread.started')
            this.thread = event.thread_id;
        if (event.type === 'error')
            onError(event.message, tracker);
        if (event.type === 'item.started' || event.type === 'item.completed') {
            this.onItem(event.item, event.type === 'item.completed', tracker);
        }
        if (event.type === 'turn.completed' || event.type === 'turn.failed') {
            for (const span of (0, thread_js_1.toolsOfThread)(this.thread, this.started))
                this.listener.onSpan?.(span);
        }
        if (event.type === 'turn.completed')
            this.onCompleted(event.usage.input_tokens + event.usage.output_tokens, tracker);
        if (event.type === 'turn.failed') {
            tracker.run.failure = failureOf(event.error.message);
            tracker.finished();
        }
    };
    onItem(item, isCompleted, tracker) {
        if (item.type === 'error')
            return;
        tracker.delivered();
        tracker.run.memory ??= this.memory ?? { thread: this.thread, tokens: 0 };
        if (item.type === 'agent_message' && isCompleted)
            this.texts.push(item.text ?? '');
        const action = item.command ?? item.tool ?? item.changes?.map(({ path }) => `edit ${path}`).join(', ');
        if (!action)
            return;
        this.texts = [];
        const from = this.began.get(item.id) ?? Date.now() - run_tracker_js_1.REPORT_LAG_MS;
        this.began.set(item.id, from);
        const [to, files] = [isCompleted ? Date.now() : undefined, item.changes?.map(({ path }) => path)];
        this.listener.onSpan?.({ id: `${item.id}-${from}`, kind: 'tool', from, to, files });
        if (!isCompleted)
            this.listener.onAction?.((0, text_js_1.oneLine)(action, 200));
        tracker.run.denials.push(...denialsOf(item));
    }
    onCompleted(total, tracker) {
        const { run } = tracker;
        run.tokens = (0, run_tracker_js_1.growth)(this.memory?.tokens ?? 0, total);
        run.memory = { thread: this.thread, tokens: total };
        run.message = this.texts.join('\n');
        if (run.tokens > 0)
            tracker.delivered();
        if (!run.delivered)
            run.failure = { kind: 'fatal', detail: 'Codex did not pass the prompt to the model.', isDeliberate: true };
        tracker.finished();
    }
}
exports.StreamReader = StreamReader;
function onError(message, tracker) {
    const failure = failureOf(message);
    if (failure.kind === 'auth' && !/Reconnecting\W+1\//.test(message))
        tracker.abandon(failure);
}
function denialsOf({ type, status, aggregated_output = '', error, server, tool }) {
    if (type === 'mcp_tool_call' && /approval/.test(error?.message ?? '')) {
        return [
            {
                tool: `${server}.${tool}`,
                allow: `-c mcp_servers.${server}.default_tools_approval_mode=approve`,
                isHostOption: true,
            },
        ];
    }
    const confined = status === 'declined' ||
        (status === 'failed' && /Read-only file system|Operation not permitted/.test(aggregated_output));
    return confined
        ? [
            {
                tool: 'a command outside its sandbox',
                allow: '--add-dir FOLDER (or --sandbox danger-full-access)',
                isHostOption: true,
            },
        ]
        : [];
}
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
