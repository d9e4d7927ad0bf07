"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Exchange = void 0;
const promises_1 = require("node:timers/promises");
const text_js_1 = require("../../base/text.js");
const answer_js_1 = require("../answer.js");
const run_tracker_js_1 = require("../run-tracker.js");
const failures_js_1 = require("./failures.js");
const policy_js_1 = require("./permissions/policy.js");
const turn_js_1 = require("./turn.js");
const MOST_TURNS = 10;
class Exchange {
    prompt;
    agent;
    context;
    usage;
    denials = [];
    delivered = false;
    session;
    turn;
    constructor(prompt, agent, context) {
        this.prompt = prompt;
        this.agent = agent;
        this.context = context;
        this.usage = new Usage(context.profile);
    }
    async hold(process, session) {
        const { limits } = this.context;
        this.session = session;
        let text = openingText(this.prompt);
        for (let count = 0; count < MOST_TURNS && !limits.isReached; count++) {
            const turn = await this.takeTurn(process, session, text);
            if (!turn.endedAtRefusal || this.isOverBudget())
                return;
            text = textAfterRefusal(turn.refused, this.agent);
        }
    }
    cancel(process) {
        if (this.session)
            process.agent.notify('session/cancel', { sessionId: this.session.session }).catch(() => { });
    }
    onUpdate = ({ sessionId, update }) => {
        if (sessionId !== this.session?.session)
            return;
        this.usage.addUpdate(update, this.session);
        this.turn?.read(update);
    };
    onPermission = async (request) => this.turn?.permit(request) ?? turn_js_1.CANCELLED;
    result(failure) {
        const message = failure ? '' : (this.turn?.message ?? '');
        return {
            delivered: this.delivered,
            message,
            answer: this.prompt.schema && (0, answer_js_1.answerIn)(message),
            tokens: this.usage.tokens,
            cost: this.usage.cost,
            denials: this.denials,
            memory: this.delivered && this.session ? { ...this.session } : undefined,
            failure,
        };
    }
    async takeTurn(process, session, text) {
        const turn = new turn_js_1.Turn({ ...this.context, onDelivered: () => this.onDelivered() });
        this.turn = turn;
        this.context.limits.heard(false);
        try {
            const request = { sessionId: session.session, prompt: [{ type: 'text', text }] };
            const response = await process.agent.request('session/prompt', request);
            await (0, promises_1.setImmediate)();
            this.usage.addResult(response, session);
            const failure = turn.failureAt(response.stopReason);
            if (failure)
                throw new failures_js_1.HostFailure(failure);
            return turn;
        }
        finally {
            this.denials.push(...turn.refused.map(({ denial }) => denial));
        }
    }
    onDelivered() {
        if (!this.delivered)
            this.context.listener.onDelivered?.();
        this.delivered = true;
    }
    isOverBudget() {
        return this.prompt.budget !== undefined && this.usage.cost >= this.prompt.budget;
    }
}
exports.Exchange = Exchange;
function openingText({ text, schema }) {
    const task = /^\s*[/$]/.test(text) ? `The task:\n${text}` : text;
    if (!schema)
        return task;
    return `${task}\n\nEnd your reply with one JSON object that fits this schema:\n${JSON.stringify(schema)}`;
}
function textAfterRefusal(refused, agent) {
    const reasons = (0, text_js_1.bullets)(refused.map(({ denial, why }) => `${denial.tool}: ${why}`), 5);
    const advice = 'Go on with the task within those limits.';
    return `Ralph refused this, and nobody is here to allow it:\n${reasons}\n${(0, policy_js_1.describePermissions)(agent)}\n${advice}`;
}
class Usage {
    profile;
    tokens = 0;
    cost = 0;
    constructor(profile) {
        this.profile = profile;
    }
    addUpdate(update, session) {
        if (this.profile.tokens === 'chunks')
            this.tokens += totalOf(update._meta?.usage);
        if (update.sessionUpdate !== 'usage_update' || update.cost?.currency !== 'USD')
            return;
        this.cost += (0, run_tracker_js_1.growth)(session.cost, update.cost.amount);
        session.cost = update.cost.amount;
    }
    addResult({ usage }, session) {
        const total = totalOf(usage);
        if (this.profile.tokens === 'turn')
            this.tokens += total;
        if (this.profile.tokens !== 'session' || total === 0)
            return;
        this.tokens += (0, run_tracker_js_1.growth)(session.tokens, total);
        session.tokens = total;
    }
}
function totalOf(usage) {
    const total = usage?.totalTokens;
    return typeof total === 'number' && total > 0 ? Math.round(total) : 0;
}
