"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.OpenAgents = exports.nameOf = exports.mainAgentOf = void 0;
exports.agentsOf = agentsOf;
exports.reviewersOf = reviewersOf;
exports.budgetOf = budgetOf;
exports.agentNamed = agentNamed;
const site_js_1 = require("../checks/site.js");
const list_js_1 = require("../hosts/list.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const claims_js_1 = require("../loop/claims.js");
const loop_js_1 = require("../loop/loop.js");
const tasks_js_1 = require("../loop/tasks.js");
const policy_js_1 = require("../sandbox/policy.js");
const mainAgentOf = (loop) => agentNamed(loop.settings.host, loop);
exports.mainAgentOf = mainAgentOf;
function agentsOf(loop) {
    const { host, escalate, fallback } = loop.settings;
    const worker = escalate && (0, tasks_js_1.isEscalated)(loop) ? escalate : host;
    return [...new Set([worker, ...fallback])].map((name) => agentNamed(name, loop));
}
function reviewersOf(loop, provider) {
    return unconfinedReviewers(loop, provider).map((agent) => ({
        ...agent,
        commands: [],
        policy: undefined,
        readOnly: true,
    }));
}
const nameOf = ({ host, model }) => (model ? `${host}:${model}` : host);
exports.nameOf = nameOf;
function budgetOf(loop) {
    const { max_cost } = loop.settings;
    if (!max_cost || !(0, loop_js_1.hasRunner)(loop))
        return undefined;
    const left = Math.max(max_cost - loop.usage.cost, 0);
    return loop.worker?.allowance ? Math.min(loop.worker.allowance, left) : left;
}
function unconfinedReviewers(loop, provider) {
    const worker = { ...(0, exports.mainAgentOf)(loop), ...provider };
    if (!loop.settings.reviewer)
        return (0, loop_js_1.hasRunner)(loop) ? agentsOf(loop) : [worker];
    const named = agentNamed(loop.settings.reviewer, loop);
    return [named.host === worker.host ? { ...named, args: worker.args } : named];
}
function agentNamed(name, loop) {
    const { settings } = loop;
    const { host, model } = (0, agent_name_js_1.splitAgent)(name);
    const args = host === (0, agent_name_js_1.hostOf)(settings.host) ? settings.host_args : [];
    const allChecks = settings.verify.map(({ run }) => run).concat((0, claims_js_1.goalOf)(settings)?.command ?? []);
    const mayCommit = settings.allow.some((pattern) => /^(?:git\b(?! (?:diff|log|status|show|blame|grep)\b)|\*$)/.test(pattern));
    const policy = (0, policy_js_1.policyOf)(loop, { commits: mayCommit && !settings.write_plan });
    const tools = policy || settings.write_plan
        ? []
        : [...allChecks.filter((check) => !/[;&|<>*\n]/.test(check)).map((check) => `${check} *`), ...loop.tools];
    const commands = [...new Set([...allChecks, ...tools, ...settings.allow])];
    const checks = allChecks.filter((check) => !settings.allow.includes(check));
    return {
        host,
        model,
        args,
        commands,
        checks,
        policy,
        plan: planOf(loop),
        onlyFile: settings.write_plan ?? undefined,
        readOnly: false,
        env: (0, site_js_1.variablesOf)(loop),
    };
}
function planOf({ settings, worker }) {
    return settings.parallel > 1 && !worker ? undefined : (settings.plan ?? undefined);
}
class OpenAgents {
    opened = new Map();
    get(agent, folder) {
        const key = JSON.stringify([agent, folder]);
        const opening = this.opened.get(key) ?? open(agent, folder);
        this.opened.set(key, opening);
        return opening;
    }
    async close() {
        const all = [...this.opened.values()];
        this.opened.clear();
        await Promise.allSettled(all.map(async (opening) => (await opening).close()));
    }
}
exports.OpenAgents = OpenAgents;
const open = async (agent, folder) => (0, list_js_1.hostNamed)(agent.host).open(agent, folder);
