"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.AcpAgent = void 0;
const promises_1 = require("node:timers/promises");
const command_js_1 = require("./command.js");
const exchange_js_1 = require("./exchange.js");
const failures_js_1 = require("./failures.js");
const limits_js_1 = require("./limits.js");
const process_js_1 = require("./process.js");
const sessions_js_1 = require("./sessions.js");
const turn_js_1 = require("./turn.js");
const CANCEL_MS = 3000;
const NEVER_ANSWERED = 'It never answered. Check its arguments, and that it speaks ACP.';
class AcpAgent {
    profile;
    agent;
    folder;
    policy;
    sessions;
    exchange;
    hasActedUnasked = false;
    constructor(profile, agent, folder, policy) {
        this.profile = profile;
        this.agent = agent;
        this.folder = folder;
        this.policy = policy;
    }
    async prompt(prompt, listener) {
        const { profile, policy } = this;
        const limits = new limits_js_1.Limits(profile.program.label, listener);
        const onUnasked = () => this.onUnasked(limits, listener);
        const exchange = new exchange_js_1.Exchange(prompt, this.agent, { profile, policy, limits, listener, onUnasked });
        this.exchange = exchange;
        try {
            const sessions = await this.connect(listener);
            const held = this.hold(exchange, sessions, prompt.memory);
            const limit = await Promise.race([limits.reached, held.then(() => undefined)]);
            if (limit)
                await cancel(exchange, sessions.process, held);
            return exchange.result(limit ?? (await held));
        }
        catch (error) {
            return exchange.result((0, failures_js_1.failureOfError)(error, profile));
        }
        finally {
            limits.clear();
            this.exchange = undefined;
        }
    }
    async close() {
        await this.sessions?.process.close();
        this.sessions = undefined;
    }
    async connect(listener) {
        const { profile, agent, folder } = this;
        if (!this.sessions?.process.isConnected) {
            await this.close();
            const process = await process_js_1.AgentProcess.start(profile.program, (0, command_js_1.commandFor)(profile, agent, folder), {
                onUpdate: (notification) => this.exchange?.onUpdate(notification),
                onPermission: async (request) => this.exchange?.onPermission(request) ?? turn_js_1.CANCELLED,
            });
            this.sessions = new sessions_js_1.Sessions(process, profile, agent, folder);
        }
        const { job } = this.sessions.process;
        if (job)
            listener.onSpawn?.(job);
        return this.sessions;
    }
    async hold(exchange, sessions, memory) {
        const { process } = sessions;
        try {
            await exchange.hold(process, await sessions.open(memory));
            return undefined;
        }
        catch (error) {
            if (process.isConnected)
                return (0, failures_js_1.failureOfError)(error, this.profile);
            const crash = await process.close();
            return sessions.hasGreeted ? crash : { ...crash, detail: `${crash.detail} ${NEVER_ANSWERED}` };
        }
    }
    onUnasked(limits, listener) {
        const text = `${this.profile.program.label} changed a file without asking`;
        if (this.agent.readOnly)
            limits.reach({ kind: 'fatal', detail: `${text}, which a reviewer must not do. Name another with --reviewer.` });
        else if (!this.hasActedUnasked && !this.agent.policy)
            listener.onNotice?.(`${text}, so its own settings decide what it may do.`);
        this.hasActedUnasked = true;
    }
}
exports.AcpAgent = AcpAgent;
async function cancel(exchange, process, held) {
    exchange.cancel(process);
    const obeyed = await Promise.race([held.then(() => true), (0, promises_1.setTimeout)(CANCEL_MS, false, { ref: false })]);
    if (!obeyed)
        await process.close(0);
}
