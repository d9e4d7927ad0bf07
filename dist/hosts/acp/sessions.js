"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Sessions = void 0;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const failures_js_1 = require("./failures.js");
class Sessions {
    process;
    profile;
    agent;
    folder;
    hasGreeted = false;
    current;
    greeting;
    constructor(process, profile, agent, folder) {
        this.process = process;
        this.profile = profile;
        this.agent = agent;
        this.folder = folder;
    }
    greet() {
        this.greeting ??= this.process.initialize();
        return this.greeting;
    }
    async open(wanted) {
        const { agentCapabilities } = await this.greet();
        this.hasGreeted = true;
        if (this.current && this.current.session === wanted?.session)
            return this.current;
        if (this.current && agentCapabilities?.sessionCapabilities?.close) {
            await this.process.agent.request('session/close', { sessionId: this.current.session }).catch(() => { });
        }
        this.current = undefined;
        const { sessionId, configOptions } = wanted
            ? await this.load(wanted, agentCapabilities?.loadSession)
            : await this.begin();
        if (this.agent.model && !this.profile.modelOption) {
            await this.chooseModel(this.agent.model, sessionId, configOptions ?? []);
        }
        this.current = { session: sessionId, tokens: 0, cost: wanted?.cost ?? 0 };
        return this.current;
    }
    begin() {
        return this.process.agent.request('session/new', { cwd: this.folder, mcpServers: [] });
    }
    async load({ session: sessionId }, isOffered = false) {
        const detail = `${this.profile.program.label} could not continue its earlier conversation.`;
        if (!isOffered)
            throw new failures_js_1.HostFailure({ kind: 'bad-conversation', detail });
        try {
            const loaded = await this.process.agent.request('session/load', { sessionId, cwd: this.folder, mcpServers: [] });
            return { ...loaded, sessionId };
        }
        catch (error) {
            throw this.process.isConnected ? new failures_js_1.HostFailure({ kind: 'bad-conversation', detail }) : error;
        }
    }
    async chooseModel(model, sessionId, options) {
        const { label } = this.profile.program;
        const option = options.find(({ category }) => category === 'model');
        if (option?.type !== 'select')
            throw new errors_js_1.Refusal(`${label} offers no choice of model. Choose it in its settings.`);
        const models = option.options
            .flatMap((each) => ('options' in each ? each.options : each))
            .map(({ value }) => value);
        if (!models.includes(model)) {
            throw new errors_js_1.Refusal(`${label} has no model ${model}. It offers ${(0, text_js_1.firstFew)(models, 10).join(', ')}.`);
        }
        await this.process.agent.request('session/set_config_option', { sessionId, configId: option.id, value: model });
    }
}
exports.Sessions = Sessions;
