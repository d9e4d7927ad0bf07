"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.StreamReader = void 0;
exports.joinReplies = joinReplies;
const text_js_1 = require("../../base/text.js");
const tags_js_1 = require("../../loop/tags.js");
const background_js_1 = require("../background.js");
const failures_js_1 = require("../failures.js");
const run_tracker_js_1 = require("../run-tracker.js");
const failures_js_2 = require("./failures.js");
const messages_js_1 = require("./messages.js");
const permissions_js_1 = require("./permissions.js");
const TOTALS = ['inputTokens', 'outputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens'];
const SIGNALS = ['promise', 'blocked', 'approval'];
const SIGNAL_TAG = new RegExp(`<(${SIGNALS.join('|')})>(?:(?!<\\1>).)*?</\\1>`, 'gis');
class StreamReader {
    prompt;
    listener;
    memory;
    final = new messages_js_1.FinalMessage();
    earlier = [];
    counted = new Map();
    apiError;
    limit;
    backgroundTasks = [];
    waits = 0;
    tools = new messages_js_1.ToolSpans();
    background = '';
    hooks = '';
    constructor(prompt, listener) {
        this.prompt = prompt;
        this.listener = listener;
        this.memory = prompt.memory;
    }
    read = (event, tracker) => {
        for (const span of this.spansIn(event))
            this.listener.onSpan?.(span, true);
        if (event.type === 'system')
            this.onSystem(event, tracker);
        if (event.type === 'assistant')
            this.onMessage(event, tracker);
        if (event.type === 'user')
            tracker.run.denials.push(...(0, failures_js_1.refusedHostsOf)(JSON.stringify(event.message)));
        if (event.type === 'rate_limit_event')
            this.onRateLimit(event.rate_limit_info, tracker);
        if (event.type === 'result')
            this.onResult(event, tracker);
    };
    spansIn(event) {
        const time = ('timestamp' in event && Date.parse(event.timestamp ?? '')) || Date.now();
        if (event.type === 'result')
            return this.tools.end(this.hooks, time);
        if (event.type === 'system' && event.subtype === 'background_tasks_changed') {
            const ended = this.tools.end(this.background, time);
            this.background = `background-${time}`;
            return event.tasks?.length
                ? [...ended, ...this.tools.begin({ id: this.background, kind: 'tool', from: time })]
                : ended;
        }
        if (event.type !== 'assistant' && event.type !== 'user')
            return [];
        const spans = [...this.tools.end(this.hooks, time), ...this.tools.add(event.message, time)];
        if (event.type === 'user' || (0, messages_js_1.blocksOf)(event.message).at(-1)?.type !== 'text')
            return spans;
        this.hooks = `hooks-${time}`;
        return [...spans, ...this.tools.begin({ id: this.hooks, kind: 'check', from: time })];
    }
    onSystem(event, tracker) {
        if (event.subtype === 'init')
            tracker.working();
        if (event.subtype === 'background_tasks_changed')
            this.backgroundTasks = (event.tasks ?? []).map((task) => task.task_type);
        if (event.error === 'authentication_failed' && (event.attempt ?? 0) > 1)
            tracker.abandon(failures_js_2.NOT_AUTHENTICATED);
        if (event.compact_result === 'failed' && !tracker.run.delivered) {
            tracker.run.failure = (0, failures_js_2.compactionFailure)(event.compact_error ?? '');
        }
    }
    onMessage({ error, message, session_id, parent_tool_use_id }, tracker) {
        this.apiError = error;
        const tokens = (0, messages_js_1.tokensOf)(message);
        if (error || !(0, messages_js_1.isFromModel)(message))
            return;
        tracker.delivered();
        tracker.run.tokens += tokens - (this.counted.get(message.id) ?? 0);
        tracker.run.memory ??= this.memory ?? { session: session_id, cost: 0, tokens: 0 };
        this.counted.set(message.id, tokens);
        if (!parent_tool_use_id)
            this.addToReplies(message);
        for (const block of (0, messages_js_1.blocksOf)(message)) {
            if (block.type !== 'tool_use')
                continue;
            this.listener.onAction?.(actionOf(block));
            this.listener.onTokens?.(tracker.run.tokens);
        }
    }
    addToReplies(message) {
        if (message.id !== this.final.id && this.final.text)
            this.earlier.push(this.final.text);
        this.final.add(message);
    }
    takeReplies() {
        const replies = [...this.earlier, this.final.text];
        [this.earlier, this.final] = [[], new messages_js_1.FinalMessage()];
        return joinReplies(replies);
    }
    onRateLimit(limit, tracker) {
        const beginsExtraUsage = limit.isUsingOverage && !this.limit?.isUsingOverage;
        this.limit = limit;
        if (!beginsExtraUsage)
            return;
        if (this.prompt.budget === undefined)
            tracker.abandon((0, failures_js_2.extraUsageFailure)(limit));
        else
            this.listener.onNotice?.('Your subscription has reached its limit. This is billed as extra usage, up to --max-cost.');
    }
    onResult(result, tracker) {
        const { run } = tracker;
        const total = totalTokens(result);
        if (!run.delivered)
            run.message = result.result ?? '';
        else if (this.final.id !== undefined)
            run.message = this.takeReplies();
        run.answer = result.structured_output;
        run.tokens = (0, run_tracker_js_1.growth)(this.memory?.tokens ?? 0, total);
        run.cost = (0, run_tracker_js_1.growth)(this.memory?.cost ?? 0, result.total_cost_usd);
        run.denials.push(...(result.permission_denials ?? []).map(permissions_js_1.denialOf));
        run.failure = (0, failures_js_2.failureOf)(result, this.apiError, this.limit) ?? (run.delivered ? undefined : run.failure);
        if (run.delivered || total > 0)
            run.memory = { session: result.session_id, cost: result.total_cost_usd, tokens: total };
        tracker.finished(this.backgroundTasks.length > 0 ? this.backgroundWait(result, run.message) : undefined);
    }
    backgroundWait(result, message) {
        this.waits++;
        if (result.is_error || this.waits > background_js_1.MOST_WAITS)
            return 0;
        return (0, background_js_1.waitForTasks)(this.backgroundTasks, this.prompt.backgroundWait?.(message) ?? 0);
    }
}
exports.StreamReader = StreamReader;
function totalTokens({ modelUsage = {} }) {
    const counts = Object.values(modelUsage).flatMap((usage) => TOTALS.map((key) => usage[key] ?? 0));
    return counts.reduce((sum, count) => sum + count, 0);
}
function actionOf({ name, input = {} }) {
    return (0, text_js_1.oneLine)(`${name} ${input.command ?? input.file_path ?? input.pattern ?? input.description ?? ''}`, 200);
}
function joinReplies(replies) {
    if (replies.length === 1)
        return replies[0];
    const decisive = replies.findLastIndex(hasSignal);
    const standing = replies.map((reply, index) => (index < decisive ? reply.replace(SIGNAL_TAG, '') : reply));
    return standing.filter((reply) => reply.trim()).join('\n\n');
}
const hasSignal = (reply) => (0, tags_js_1.findTags)(reply).some(({ name, meant }) => meant && SIGNALS.includes(name));
