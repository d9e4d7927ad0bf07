"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.agentEditsState = exports.hookProtocolOf = void 0;
exports.hostName = hostName;
exports.hostNamed = hostNamed;
exports.agentShell = agentShell;
const errors_js_1 = require("../base/errors.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const hosts = [
    {
        name: 'claude',
        shell: 'CLAUDECODE',
        session: 'CLAUDE_CODE_SESSION_ID',
        editsState: false,
        load: () => require('./claude/host.js'),
        loadHooks: () => require('./claude/hooks.js'),
    },
    {
        name: 'codex',
        shell: 'CODEX_THREAD_ID',
        session: 'CODEX_THREAD_ID',
        editsState: true,
        load: () => require('./codex/host.js'),
        loadHooks: () => require('./codex/hooks.js'),
    },
];
const ACP_AGENTS = ['gemini', 'copilot', 'opencode', 'qwen'];
const speaksAcp = (name) => ACP_AGENTS.includes(name) || name.startsWith('acp:');
const loadAcp = () => require('./acp/host.js');
function hostName(agent, flag = '--host') {
    const wanted = (0, agent_name_js_1.hostOf)(agent);
    return speaksAcp(wanted) ? wanted : entryOf(wanted, flag).name;
}
function hostNamed(agent) {
    const wanted = (0, agent_name_js_1.hostOf)(agent);
    return speaksAcp(wanted) ? loadAcp().acpHost(wanted) : entryOf(wanted).load().host;
}
const hookProtocolOf = (agent) => entryOf((0, agent_name_js_1.hostOf)(agent)).loadHooks().protocol;
exports.hookProtocolOf = hookProtocolOf;
function agentShell() {
    const host = hosts.find(({ shell }) => process.env[shell]);
    return host || process.env.RALPH_JOB ? { session: (host && process.env[host.session]) || '' } : undefined;
}
const agentEditsState = (agent) => hosts.find(({ name }) => name === (0, agent_name_js_1.hostOf)(agent))?.editsState ?? true;
exports.agentEditsState = agentEditsState;
function entryOf(wanted, flag = '--host') {
    const host = wanted ? hosts.find(({ name }) => name === wanted) : hosts[0];
    if (host)
        return host;
    const names = [...hosts.map(({ name }) => name), ...ACP_AGENTS, 'acp:COMMAND'];
    throw new errors_js_1.Refusal(`${flag} expects one of ${names.join(', ')}, but got ${JSON.stringify(wanted)}.`);
}
