"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.policyFor = policyFor;
exports.planProblem = planProblem;
exports.describePermissions = describePermissions;
exports.titleOf = titleOf;
exports.pathsOf = pathsOf;
const node_path_1 = require("node:path");
const command_line_js_1 = require("../../../base/command-line.js");
const text_js_1 = require("../../../base/text.js");
const tool_calls_js_1 = require("../tool-calls.js");
const commands_js_1 = require("./commands.js");
const paths_js_1 = require("./paths.js");
const PATH_KEYS = ['path', 'file_path', 'filePath', 'filepath', 'fileName', 'notebook_path', 'movePath', 'destination'];
const DIRECTORY_KEYS = ['workdir', 'directory', 'dir_path', 'cwd'];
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
        if (/sandbox expansion/i.test(call.title ?? '') || call.rawInput.additional_permissions)
            return { why: 'only the person can widen a sandbox' };
        if (agent.policy && !agent.onlyFile)
            return undefined;
        if (call.kind !== 'execute')
            return objectionToTool(call);
        const command = commandOf(call, profile);
        if (!command)
            return { why: 'the request does not say what would run' };
        return commands.objectionTo(command, directoryOf(call, profile));
    }
    function objectionToTool({ title }) {
        const name = `tool:${title ?? ''}`;
        const isAllowed = agent.commands.some((pattern) => pattern === name || (/^tool:.*\*$/.test(pattern) && name.startsWith(pattern.slice(0, -1).trimEnd())));
        const word = /^[\w-]+/.exec(title ?? '')?.[0];
        return isAllowed ? undefined : { why: 'Ralph allows only edits and commands', pattern: word && `tool:${word}*` };
    }
    function objectionToPaths(call, access) {
        const paths = pathsOf(call);
        if (paths.length === 0)
            return { why: 'the request names no file' };
        const isAnother = (path) => (0, node_path_1.resolve)(folder, path) !== (0, node_path_1.resolve)(folder, agent.onlyFile ?? path);
        if (access === 'write' && paths.some(isAnother))
            return { why: `only ${agent.onlyFile} may be written` };
        const others = paths.filter((path) => !(0, paths_js_1.isPlanAmongSettings)(path, agent.plan, folder));
        const why = others.map((path) => (0, paths_js_1.pathProblem)(path, access, folder)).find(Boolean);
        return why ? { why } : undefined;
    }
    return (call) => {
        const objection = objectionTo(call);
        if (!objection)
            return undefined;
        const allow = objection.pattern ? `--allow "${objection.pattern}"` : '';
        return {
            why: (0, text_js_1.oneLine)((0, text_js_1.inert)(objection.why), 300),
            denial: {
                tool: titleOf(call, profile),
                allow,
                command: call.kind === 'execute' ? commandOf(call, profile) : undefined,
            },
        };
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
    const subject = call.kind === 'execute' ? commandOf(call, profile) : pathsOf(call)[0];
    const text = subject ? `${call.kind ?? 'tool'} ${subject}` : (call.title ?? 'a tool');
    return (0, text_js_1.oneLine)((0, text_js_1.inert)(text), 200);
}
function commandOf({ title, rawInput }, { commandInTitle }) {
    const { command, args } = rawInput;
    if (command === undefined && commandInTitle)
        return title ?? undefined;
    if (typeof command === 'string' && args === undefined)
        return command;
    const words = [command, args ?? []].flat();
    if (!words.every((word) => typeof word === 'string'))
        return undefined;
    const isShell = words.length === 3 && /^(\/usr)?(\/bin\/)?(ba|z)?sh -l?c$/.test(words.slice(0, 2).join(' '));
    return isShell ? words[2] : words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}
function directoryOf({ rawInput, content }, { commandInTitle }) {
    const [first] = content ?? [];
    const text = first?.type === 'content' && first.content.type === 'text' ? first.content.text : '';
    const described = commandInTitle ? /^\[in (.*?)\](?: [([]|$)/s.exec(text)?.[1] : undefined;
    return described ?? textsAt(DIRECTORY_KEYS, rawInput)[0];
}
function pathsOf({ locations, content, rawInput }) {
    const diffs = (content ?? []).filter((part) => part.type === 'diff');
    const files = Array.isArray(rawInput.files) ? rawInput.files : [];
    const holders = [...(locations ?? []), ...diffs, rawInput, ...files];
    return [...new Set(holders.flatMap((holder) => textsAt(PATH_KEYS, holder)))];
}
function textsAt(keys, holder) {
    return keys.map((key) => holder?.[key]).filter((value) => typeof value === 'string' && value !== '');
}
