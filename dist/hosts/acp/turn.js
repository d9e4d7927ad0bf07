"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FinalMessage = exports.Turn = exports.CANCELLED = void 0;
const run_tracker_js_1 = require("../run-tracker.js");
const failures_js_1 = require("./failures.js");
const policy_js_1 = require("./permissions/policy.js");
const tool_calls_js_1 = require("./tool-calls.js");
const REMARK = /^(Info|Warning): /;
const ERROR = /^\s*\[?(API )?Error: /;
const API_ERROR = /^\s*\[?(API Error: |Error: [45]\d\d\b)/;
exports.CANCELLED = { outcome: { outcome: 'cancelled' } };
class Turn {
    context;
    refused = [];
    final;
    calls = new tool_calls_js_1.ToolCalls();
    shown = new Set();
    began = new Map();
    hasAnswered = false;
    constructor(context) {
        this.context = context;
        this.final = new FinalMessage(context.profile.remarksInText === true);
    }
    get message() {
        return this.final.text.trim();
    }
    get endedAtRefusal() {
        return this.refused.length > 0 && this.message === '';
    }
    read(update) {
        if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') {
            const call = this.track(update);
            if ((0, tool_calls_js_1.isOver)(call) || call.status === 'in_progress')
                this.show(call);
            if (call.status === 'completed' && (0, tool_calls_js_1.changesFiles)(call) && !call.asked)
                this.context.onUnasked();
        }
        else if (update.sessionUpdate === 'agent_message_chunk') {
            const isModel = update.content.type === 'text' && this.final.add(update.content.text);
            if (!isModel)
                return;
            this.answered();
        }
        else if (update.sessionUpdate !== 'agent_thought_chunk' && update.sessionUpdate !== 'plan')
            return;
        this.context.limits.heard(this.calls.isAnyRunning);
    }
    async permit({ toolCall, options }) {
        const { profile, policy, limits, listener } = this.context;
        if (profile.directoryComesLate && toolCall.kind === 'execute')
            await this.calls.untilInputOf(toolCall.toolCallId);
        if (limits.isReached)
            return exports.CANCELLED;
        const call = this.track({ ...toolCall, asked: true });
        const refused = policy(call);
        if (refused) {
            this.refused.push(refused);
            this.shown.add(call.toolCallId);
            this.reportSpan(this.calls.update({ toolCallId: call.toolCallId, status: 'failed' }));
            listener.onAction?.(`refused: ${refused.denial.tool}`);
        }
        else
            this.show(call);
        limits.heard(this.calls.isAnyRunning);
        const option = options.find(({ kind }) => kind === (refused ? 'reject_once' : 'allow_once'));
        return option ? { outcome: { outcome: 'selected', optionId: option.optionId } } : exports.CANCELLED;
    }
    failureAt(stopReason) {
        const { profile } = this.context;
        const { label } = profile.program;
        if (this.final.error)
            return (0, failures_js_1.failureOf)(this.final.error, profile);
        if (stopReason === 'max_tokens')
            return { kind: 'bad-conversation', detail: `${label} reached its token limit.` };
        if (stopReason === 'refusal')
            return {
                kind: 'bad-conversation',
                detail: `The model of ${label} declined. Reword the task, or choose another with --host.`,
            };
        if (this.endedAtRefusal || (this.hasAnswered && stopReason !== 'cancelled'))
            return undefined;
        return { kind: 'transient', detail: `${label} ended its turn with no answer from the model.` };
    }
    track(update) {
        if (!this.calls.has(update.toolCallId))
            this.final.clear();
        this.answered();
        const call = this.calls.update(update);
        this.reportSpan(call);
        return call;
    }
    reportSpan(call) {
        if (['read', 'search', 'think', 'fetch'].includes(call.kind ?? ''))
            return;
        const from = this.began.get(call.toolCallId) ?? Date.now() - (call.asked ? 0 : run_tracker_js_1.REPORT_LAG_MS);
        const isNews = !this.began.has(call.toolCallId) || (0, tool_calls_js_1.isOver)(call);
        this.began.set(call.toolCallId, from);
        if (!isNews)
            return;
        const files = (0, tool_calls_js_1.changesFiles)(call) && call.status === 'completed' ? (0, policy_js_1.pathsOf)(call) : undefined;
        const to = (0, tool_calls_js_1.isOver)(call) ? Date.now() : undefined;
        this.context.listener.onSpan?.({ id: `${call.toolCallId}-${from}`, kind: 'tool', from, to, files });
    }
    show(call) {
        if (this.shown.has(call.toolCallId))
            return;
        this.shown.add(call.toolCallId);
        this.context.listener.onAction?.((0, policy_js_1.titleOf)(call, this.context.profile));
    }
    answered() {
        this.hasAnswered = true;
        this.context.onDelivered();
    }
}
exports.Turn = Turn;
class FinalMessage {
    hasRemarks;
    text = '';
    held = '';
    constructor(hasRemarks) {
        this.hasRemarks = hasRemarks;
    }
    get error() {
        return this.held.replace(ERROR, '');
    }
    add(piece) {
        if (piece === '' || (this.hasRemarks && REMARK.test(piece)))
            return false;
        const isError = this.hasRemarks && ERROR.test(piece);
        const continuesError = this.held !== '' && (piece.trim() === '' || this.isAllAnError(piece));
        if (isError || continuesError) {
            this.held += piece;
            return false;
        }
        this.text += this.held + piece;
        this.held = '';
        return true;
    }
    clear() {
        this.text = '';
        this.held = '';
    }
    isAllAnError(piece) {
        return this.text === '' && API_ERROR.test(this.held + piece);
    }
}
exports.FinalMessage = FinalMessage;
