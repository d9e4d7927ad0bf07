"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.streamReader = streamReader;
exports.failureOf = failureOf;
const text_js_1 = require("../../base/text.js");
const headless_js_1 = require("../headless.js");
function streamReader(memory, listener) {
    let [thread, texts] = ['', []];
    return (event, session) => {
        const { run } = session;
        if (event.type === 'thread.started')
            thread = event.thread_id;
        if (event.type === 'error' && failureOf(event.message).kind === 'auth' && !/Reconnecting\W+1\//.test(event.message))
            session.abandon(failureOf(event.message));
        if (event.type === 'turn.failed') {
            session.finished();
            run.failure = failureOf(event.error.message);
        }
        if (event.type === 'turn.completed') {
            session.finished();
            const tokens = event.usage.input_tokens + event.usage.output_tokens;
            run.tokens = tokens - (memory && memory.tokens <= tokens ? memory.tokens : 0);
            run.memory = { thread, tokens };
            run.message = texts.join('\n');
            if (run.tokens > 0)
                session.delivered();
            if (!run.delivered)
                run.failure = { kind: 'fatal', detail: 'Codex did not pass the prompt to the model.' };
        }
        if (!('item' in event) || event.item.type === 'error')
            return;
        const { item } = event;
        session.delivered();
        run.memory ??= memory ?? { thread, tokens: 0 };
        if (item.type === 'agent_message' && event.type === 'item.completed')
            texts.push(item.text ?? '');
        const action = item.command ?? item.tool ?? item.changes?.map(({ path }) => `edit ${path}`).join(', ');
        if (!action)
            return;
        texts = [];
        if (event.type === 'item.started')
            listener.onAction?.((0, text_js_1.oneLine)(action, 200));
        run.denials.push(...denialsOf(item));
    };
}
function denialsOf({ type, status, aggregated_output = '', error, server, tool }) {
    if (type === 'mcp_tool_call' && /approval/.test(error?.message ?? '')) {
        return [{ tool: `${server}.${tool}`, allow: `-c mcp_servers.${server}.default_tools_approval_mode=approve` }];
    }
    const confined = status === 'declined' ||
        (status === 'failed' && /Read-only file system|Operation not permitted/.test(aggregated_output));
    return confined
        ? [{ tool: 'a command outside its sandbox', allow: '--add-dir FOLDER (or --sandbox danger-full-access)' }]
        : [];
}
function failureOf(message, now = new Date()) {
    const detail = (0, text_js_1.oneLine)(message, 400).replace(/\.?$/, '.');
    if (/usage limit/i.test(message))
        return { kind: 'usage-limit', detail, resetsAt: resetTime(message, now) };
    const status = Number(/status:? (\d{3})/.exec(message)?.[1]) || undefined;
    const kind = /log ?in again|sign in again|not logged in|Missing environment variable/i.test(message)
        ? 'auth'
        : (0, headless_js_1.kindOfStatus)(status);
    if (kind === 'auth')
        return { kind, detail: `${detail} Log in with codex login, or check the API key.` };
    return { kind: /context window|quota exceeded|invalid_request/i.test(message) ? 'fatal' : kind, detail };
}
function resetTime(message, now) {
    const [, day, time] = /try again at (.*?)(\d+:\d\d [AP]M)/i.exec(message) ?? [];
    const parsed = Date.parse(`${day?.replace(/(?<=\d)(st|nd|rd|th)/, '') || now.toDateString()} ${time}`);
    return time && parsed ? parsed + 60_000 : undefined;
}
