"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.host = void 0;
const node_path_1 = require("node:path");
const files_js_1 = require("../../base/files.js");
const placeholders_js_1 = require("../../base/placeholders.js");
const version_js_1 = require("../../base/version.js");
const arguments_js_1 = require("../arguments.js");
const launch_js_1 = require("../launch.js");
const program_js_1 = require("../program.js");
const temporary_file_js_1 = require("../temporary-file.js");
const arguments_js_2 = require("./arguments.js");
const login_js_1 = require("./login.js");
const permissions_js_1 = require("./permissions.js");
const program_js_2 = require("./program.js");
const sandbox_js_1 = require("./sandbox.js");
const settings_js_1 = require("./settings.js");
const stream_js_1 = require("./stream.js");
const OLDEST = '2.1.358';
exports.host = {
    name: 'claude',
    reportsCost: true,
    canCompact: true,
    agentCommits: true,
    open,
    billing: login_js_1.billing,
    warnings: permissions_js_1.warnings,
    describePermissions: permissions_js_1.describePermissions,
    hasOwnSandbox: sandbox_js_1.hasOwnSandbox,
    ensureReachableFromHook: login_js_1.ensureReachableFromHook,
    diagnose,
};
async function open(agent, folder) {
    function send(prompt, input, agentArguments, listener, env) {
        const reader = new stream_js_1.StreamReader(prompt, listener);
        const args = [...(0, arguments_js_2.conversationArguments)(prompt), ...agentArguments];
        return (0, launch_js_1.launch)(program_js_2.program, { folder, args, env: { ...agent.env, ...env }, input, onEvent: reader.read }, listener);
    }
    async function prompt(prompt, listener) {
        const { input, flags } = asText(prompt.text);
        if (!agent.readOnly)
            return ensureDelivered(await work(prompt, input, flags, listener));
        return (0, temporary_file_js_1.withJsonFile)(() => (0, arguments_js_2.readOnlySettings)(agent, folder), (settings) => send(prompt, input, [...flags, ...(0, arguments_js_2.readOnlyArguments)(agent, settings)], listener));
    }
    function compact(conversation, listener) {
        const text = '/compact';
        return work({ ...conversation, text }, text, [], listener);
    }
    async function work(prompt, input, flags, listener) {
        const { policy } = agent;
        if (!policy)
            return send(prompt, input, [...flags, ...(0, arguments_js_2.workerArguments)(agent)], listener);
        const { settings, args, env } = (0, sandbox_js_1.confinementOf)(agent, policy, folder);
        const file = (0, node_path_1.join)(policy.own, 'run', 'settings.json');
        (0, files_js_1.writeAtomically)(file, JSON.stringify(settings));
        const own = (0, arguments_js_2.workerArguments)({ ...agent, args: (0, arguments_js_1.withoutOptions)(agent.args, ['--settings']) });
        try {
            return await send(prompt, input, [...flags, ...own, ...args, '--settings', file], listener, env);
        }
        finally {
            (0, placeholders_js_1.removePlaceholders)(folder);
        }
    }
    return { prompt, compact, close: async () => { } };
}
function asText(prompt) {
    if (!/^\s*\/|@/.test(prompt))
        return { input: prompt, flags: [] };
    const content = [prompt, '[Ralph] Your task and its rules are above. Go ahead.'].map((text) => ({
        type: 'text',
        text,
    }));
    const message = { type: 'user', message: { role: 'user', content } };
    return { input: `${JSON.stringify(message)}\n`, flags: ['--input-format', 'stream-json'] };
}
function ensureDelivered(run) {
    if (run.delivered || run.failure)
        return run;
    const detail = `Claude Code did not pass the prompt to the model: ${run.message}`;
    return { ...run, failure: { kind: 'fatal', detail, isDeliberate: true } };
}
async function diagnose(folder) {
    const version = /\d+\.\d+\.\d+/.exec((0, program_js_1.askHost)(program_js_2.program, { folder, args: ['--version'] }).stdout)?.[0] ?? '0';
    const recent = !(0, version_js_1.isOlder)(version, OLDEST);
    const hooks = (0, settings_js_1.settingsFor)(folder).findLast(({ values }) => 'disableAllHooks' in values);
    const hooksOff = hooks?.values.disableAllHooks === true;
    return [
        {
            ok: recent,
            text: recent ? `Claude Code ${version}` : `Claude Code ${version} is older than ${OLDEST}. Run: claude update`,
        },
        {
            ok: !hooksOff,
            text: hooksOff
                ? `Hooks are off, so no loop can run in a conversation. Remove disableAllHooks from ${hooks.file}.`
                : 'Hooks are on',
        },
        ...(0, settings_js_1.clashesIn)(folder).map((text) => ({ ok: false, text })),
    ];
}
