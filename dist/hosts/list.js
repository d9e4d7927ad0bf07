"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.agentEditsState = exports.statusLineInput = exports.hookProtocolOf = void 0;
exports.hostName = hostName;
exports.hostNamed = hostNamed;
exports.agentShell = agentShell;
const errors_js_1 = require("../base/errors.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const hosts = [
    { name: 'claude', shell: 'CLAUDECODE', session: 'CLAUDE_CODE_SESSION_ID', editsState: false },
    { name: 'codex', shell: 'CODEX_THREAD_ID', session: 'CODEX_THREAD_ID', editsState: true },
];
const ACP_AGENTS = ['gemini', 'copilot', 'opencode', 'qwen'];
const speaksAcp = (name) => ACP_AGENTS.includes(name) || name.startsWith('acp:');
function hostName(agent, flag = '--host') {
    const wanted = (0, agent_name_js_1.hostOf)(agent);
    if (speaksAcp(wanted))
        return wanted;
    const host = wanted ? hosts.find(({ name }) => name === wanted) : hosts[0];
    if (host)
        return host.name;
    const names = [...hosts.map(({ name }) => name), ...ACP_AGENTS, 'acp:COMMAND'];
    throw new errors_js_1.Refusal(`${flag} expects one of ${names.join(', ')}, but got ${JSON.stringify(wanted)}.`);
}
async function hostNamed(agent) {
    const name = hostName(agent);
    if (speaksAcp(name))
        return (await import('./acp/host.js')).acpHost(name);
    const { host } = require(`./${name}/host.js`);
    return host;
}
const hookProtocolOf = (name) => require(`./${hostName(name)}/hooks.js`).protocol;
exports.hookProtocolOf = hookProtocolOf;
const statusLineInput = async () => (await import('./claude/status-line.js')).readStatusInput();
exports.statusLineInput = statusLineInput;
function agentShell() {
    const host = hosts.find(({ shell }) => process.env[shell]);
    return host || process.env.RALPH_JOB ? { session: (host && process.env[host.session]) || '' } : undefined;
}
const agentEditsState = (agent) => hosts.find(({ name }) => name === (0, agent_name_js_1.hostOf)(agent))?.editsState ?? true;
exports.agentEditsState = agentEditsState;
