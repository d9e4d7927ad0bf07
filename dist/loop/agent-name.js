"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.reviewerAccess = exports.agentAccess = exports.agentName = exports.agentOn = exports.hostOf = void 0;
exports.splitAgent = splitAgent;
exports.withoutLogins = withoutLogins;
function splitAgent(name) {
    const colon = name.indexOf(':');
    if (colon < 0 || runsCommand(name))
        return { host: name };
    return { host: name.slice(0, colon), model: name.slice(colon + 1) };
}
const hostOf = (name) => splitAgent(name).host;
exports.hostOf = hostOf;
const agentOn = (host, name) => ((0, exports.hostOf)(name) === host ? name : host);
exports.agentOn = agentOn;
const runsCommand = (name) => name.startsWith('acp:');
const NAME = /^(?:acp:\s*\S.*|[^:\s]+(?::[^\s-].*)?)$/;
exports.agentName = {
    placeholder: 'AGENT',
    expected: 'HOST, HOST:MODEL or acp:COMMAND, such as codex or claude:sonnet',
    read: (value) => (typeof value === 'string' && NAME.test(value.trim()) ? value.trim() : undefined),
};
exports.agentAccess = {
    edit: 'confirm',
    widens: (current, next, flag) => (next && next !== current && runsCommand(next) ? [`use ${flag} ${next}`] : []),
};
exports.reviewerAccess = {
    ...exports.agentAccess,
    loosens: (current, next) => (current === next ? [] : ['present reviewer']),
};
const LOGINS = {
    claude: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'AWS_BEARER_TOKEN_BEDROCK', 'ANTHROPIC_FOUNDRY_API_KEY'],
    codex: ['OPENAI_API_KEY'],
    gemini: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    copilot: ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY'],
    opencode: ['OPENCODE_API_KEY', 'OPENCODE_CONFIG_CONTENT', 'ANTHROPIC_API_KEY', 'OPENAI_API_KEY'],
    qwen: ['OPENAI_API_KEY', 'DASHSCOPE_API_KEY'],
};
const ONLY_LOGINS = ['CLAUDE_CODE_OAUTH_TOKEN', 'CODEX_API_KEY', 'CODEX_ACCESS_TOKEN'];
function withoutLogins(agents) {
    const names = agents.flatMap((agent) => (agent === null ? [] : (LOGINS[(0, exports.hostOf)(agent) || 'claude'] ?? [])));
    return Object.fromEntries([...names, ...ONLY_LOGINS].map((name) => [name, undefined]));
}
