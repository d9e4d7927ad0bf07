"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.cursorAt = void 0;
exports.readTranscript = readTranscript;
exports.lastModel = lastModel;
const node_path_1 = require("node:path");
const json_lines_js_1 = require("../../base/json-lines.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const failures_js_1 = require("./failures.js");
const messages_js_1 = require("./messages.js");
const NEEDLES = ['"assistant"', '"tool_result"', '"queue-operation"', '[Request interrupted by user'];
const TASK = 'task-';
const TAIL = 2 ** 18;
const cursorAt = (file, since, back = 0) => ({
    file,
    since,
    at: [Math.max(0, (0, json_lines_js_1.sizeOf)(file) - back)],
    queue: [],
});
exports.cursorAt = cursorAt;
function readTranscript(known, file, handedAt) {
    const from = known?.file === file && known.at[0] <= (0, json_lines_js_1.sizeOf)(file) ? known : (0, exports.cursorAt)(file, handedAt, TAIL);
    const reading = { tokens: 0, message: '', usedTools: false, spans: [], waiting: [], cursor: from };
    const tools = new messages_js_1.ToolSpans(from.running);
    const final = new messages_js_1.FinalMessage();
    const queue = [...from.queue];
    const count = (path, [offset, ...last], onEntry) => {
        const counted = new Map(last[0] ? [[last[0], last[1] ?? 0]] : []);
        const end = (0, json_lines_js_1.readNewRecords)(path, offset, NEEDLES, (entry) => {
            const time = Date.parse(entry.timestamp ?? '');
            if (time < from.since)
                return;
            onEntry?.(entry, !(time < handedAt));
            if (entry.type !== 'assistant' || !entry.message)
                return;
            last = [entry.message.id, Math.max((0, messages_js_1.tokensOf)(entry.message), counted.get(entry.message.id) ?? 0)];
            reading.tokens += (last[1] ?? 0) - (counted.get(entry.message.id) ?? 0);
            counted.set(entry.message.id, last[1] ?? 0);
        });
        return [end, ...last];
    };
    const at = count(file, from.at, (entry, isCurrent) => {
        const { type, message } = entry;
        if (type === 'queue-operation')
            follow(queue, entry);
        reading.spans.push(...spansIn(entry, tools));
        if (!message || entry.isSidechain)
            return;
        if (type === 'assistant')
            reading.usedTools ||= (0, messages_js_1.blocksOf)(message).some((block) => block.type === 'tool_use');
        if (!isCurrent)
            return;
        if (type === 'assistant')
            final.add(message);
        if (type === 'assistant')
            reading.failure = entry.isApiErrorMessage ? apiError(entry, message) : undefined;
        if (type === 'user' && (0, messages_js_1.blocksOf)(message)[0]?.text?.startsWith('[Request interrupted')) {
            reading.failure = { reason: 'interrupted', detail: 'You interrupted it.' };
        }
    });
    const folder = (0, node_path_1.join)(file.replace(/\.jsonl$/, ''), 'subagents');
    const subagents = (0, locate_js_1.namesIn)(folder)
        .filter((name) => name.endsWith('.jsonl'))
        .map((name) => [name, count((0, node_path_1.join)(folder, name), from.subagents?.[name] ?? [0])]);
    const running = [...tools.running.values()];
    reading.spans = [...reading.spans.filter(({ to }) => to !== undefined), ...running];
    const cursor = {
        ...from,
        at,
        queue,
        running: running.filter(({ id }) => id.startsWith(TASK)),
        ...(subagents.length > 0 && { subagents: Object.fromEntries(subagents) }),
    };
    return { ...reading, message: final.text, waiting: queue, cursor };
}
function spansIn({ timestamp = '', message, content, operation, toolUseResult: result }, tools) {
    const time = Date.parse(timestamp);
    const announced = operation === 'enqueue' && /^<task-notification.*?<task-id>(.*?)</s.exec(String(content))?.[1];
    if (announced)
        return tools.end(TASK + announced, time);
    const spans = message ? tools.add(message, time) : [];
    const started = result?.backgroundTaskId ?? (result?.isAsync && result.agentId);
    if (started)
        return [...spans, ...tools.begin({ id: TASK + started, kind: 'tool', from: time })];
    return result?.task_id ? [...spans, ...tools.end(TASK + result.task_id, time)] : spans;
}
function follow(queue, { operation, content }) {
    const text = typeof content === 'string' ? (0, text_js_1.oneLine)(content, 80) : '';
    if (operation === 'enqueue')
        queue.push(text);
    else if (operation === 'popAll')
        queue.length = 0;
    else {
        const index = text
            ? queue.indexOf(text)
            : Math.max(0, queue.findIndex((each) => !each.startsWith('<task-notification')));
        if (index >= 0)
            queue.splice(index, 1);
    }
}
function apiError({ error, quotaLimits }, message) {
    const resetsAt = (0, failures_js_1.resetTime)(error, quotaLimits);
    return { reason: 'api-error', detail: (0, text_js_1.oneLine)((0, messages_js_1.blocksOf)(message)[0]?.text ?? 'The API failed.', 300), resetsAt };
}
function lastModel(file) {
    let model;
    (0, json_lines_js_1.readNewRecords)(file, Math.max(0, (0, json_lines_js_1.sizeOf)(file) - TAIL), ['"assistant"'], ({ message, isSidechain }) => {
        if (message?.model && !isSidechain && (0, messages_js_1.isFromModel)(message))
            model = message.model;
    });
    return model;
}
