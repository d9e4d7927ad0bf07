"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.reviewerAccess = exports.agentAccess = exports.agentName = exports.agentOn = exports.hostOf = void 0;
exports.splitAgent = splitAgent;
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
