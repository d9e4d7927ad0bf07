"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.policyFor = policyFor;
exports.planProblem = planProblem;
exports.describePermissions = describePermissions;
exports.titleOf = titleOf;
const command_line_js_1 = require("../../../base/command-line.js");
const text_js_1 = require("../../../base/text.js");
const tool_calls_js_1 = require("../tool-calls.js");
const commands_js_1 = require("./commands.js");
const paths_js_1 = require("./paths.js");
const request_js_1 = require("./request.js");
async function policyFor(profile, agent, folder) {
    const commands = new commands_js_1.AllowedCommands(agent, folder, await (0, command_line_js_1.shellReader)());
    function objectionTo(call) {
        if (call.kind === 'think')
            return undefined;
        if (call.kind === 'read' || call.kind === 'search')
            return objectionToPaths(call, 'read');
        if (agent.readOnly)
            return { why: 'a reviewer only reads' };
        if ((0, tool_calls_js_1.changesFiles)(call))
            return objectionToPaths(call, 'write');
        if (call.kind !== 'execute')
            return { why: 'Ralph allows only edits and commands' };
        const command = (0, request_js_1.commandOf)(call, profile);
        if (!command)
            return { why: 'the request does not say what would run' };
        return commands.objectionTo(command, (0, request_js_1.directoryOf)(call, profile));
    }
    function objectionToPaths(call, access) {
        const paths = (0, request_js_1.pathsOf)(call);
        if (paths.length === 0)
            return { why: 'the request names no file' };
        const others = paths.filter((path) => !(0, paths_js_1.isPlanAmongSettings)(path, agent.plan, folder));
        const why = others.map((path) => (0, paths_js_1.pathProblem)(path, access, folder)).find(Boolean);
        return why ? { why } : undefined;
    }
    return (call) => {
        const objection = objectionTo(call);
        if (!objection)
            return undefined;
        const allow = objection.pattern ? `--allow "${objection.pattern}"` : '';
        return { why: (0, text_js_1.oneLine)((0, text_js_1.inert)(objection.why), 300), denial: { tool: titleOf(call, profile), allow } };
    };
}
function planProblem({ plan, readOnly }, folder) {
    if (!plan || readOnly || (0, paths_js_1.isPlanAmongSettings)(plan, plan, folder))
        return undefined;
    return (0, paths_js_1.pathProblem)(plan, 'write', folder);
}
function describePermissions({ commands, readOnly }) {
    if (readOnly)
        return 'You may only read the files of this folder.';
    const files = 'You may read and edit the files of this folder with your file tools.';
    if (commands.length === 0)
        return `${files} No shell command is allowed.`;
    const rule = 'Each part of a shell command must be one of these, with no substitutions; * is a wildcard:';
    return `${files} ${rule}\n${(0, text_js_1.bullets)(commands)}`;
}
function titleOf(call, profile) {
    const subject = call.kind === 'execute' ? (0, request_js_1.commandOf)(call, profile) : (0, request_js_1.pathsOf)(call)[0];
    const text = subject ? `${call.kind ?? 'tool'} ${subject}` : (call.title ?? 'a tool');
    return (0, text_js_1.oneLine)((0, text_js_1.inert)(text), 200);
}
