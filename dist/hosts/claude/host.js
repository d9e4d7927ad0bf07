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
    billing: program_js_2.billing,
    warnings: permissions_js_1.warnings,
    describePermissions: permissions_js_1.describePermissions,
    hasOwnSandbox: sandbox_js_1.hasOwnSandbox,
    ensureReachableFromHook: program_js_2.ensureReachableFromHook,
    diagnose,
};
async function open(agent, folder) {
    function send(prompt, input, agentArguments, listener, env) {
        const reader = new stream_js_1.StreamReader(prompt, listener);
        const args = [...conversationArguments(prompt), ...agentArguments];
        return (0, launch_js_1.launch)(program_js_2.program, { folder, args, env: { ...agent.env, ...env }, input, onEvent: reader.read }, listener);
    }
    async function prompt(prompt, listener) {
        const { input, flags } = asText(prompt.text);
        if (!agent.readOnly)
            return ensureDelivered(await work(prompt, input, flags, listener));
        return (0, launch_js_1.withJsonFile)(() => readOnlySettings(agent, folder), (settings) => send(prompt, input, [...flags, ...readOnlyArguments(agent, settings)], listener));
    }
    function compact(conversation, listener) {
        const text = '/compact';
        return work({ ...conversation, text }, text, [], listener);
    }
    async function work(prompt, input, flags, listener) {
        const { policy } = agent;
        if (!policy)
            return send(prompt, input, [...flags, ...workerArguments(agent)], listener);
        const { settings, args, env } = (0, sandbox_js_1.confinementOf)(agent, policy, folder);
        const file = (0, node_path_1.join)(policy.own, 'run', 'settings.json');
        (0, files_js_1.writeAtomically)(file, JSON.stringify(settings));
        const own = workerArguments({ ...agent, args: (0, arguments_js_1.withoutOptions)(agent.args, ['--settings']) });
        try {
            const run = await send(prompt, input, [...flags, ...own, ...args, '--settings', file], listener, env);
            return { ...run, denials: run.denials.map(permissions_js_1.inSandbox) };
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
const UNUSABLE_TOOLS = [
    'AskUserQuestion',
    'EnterPlanMode',
    'ReportFindings',
    'ListAgents',
    'ScheduleWakeup',
    'CronCreate',
    'CronDelete',
    'CronList',
    'Workflow',
    'EnterWorktree',
    'ExitWorktree',
];
const PROVIDER_OPTIONS = ['--model', '--fallback-model', '--effort', '--setting-sources', '--betas'];
function conversationArguments({ memory, budget, schema }) {
    const args = ['--print', '--output-format', 'stream-json', '--verbose'];
    if (memory)
        args.push('--resume', memory.session);
    if (budget !== undefined)
        args.push('--max-budget-usd', String(Math.max(budget, 0.0001)));
    if (schema)
        args.push('--json-schema', JSON.stringify(schema));
    return args;
}
function workerArguments(agent) {
    const words = new Set(agent.args.flatMap((arg) => arg.split(/\W+/)));
    const unusable = UNUSABLE_TOOLS.filter((tool) => !words.has(tool));
    const withheld = unusable.length > 0 ? [`--disallowedTools=${unusable.join(',')}`] : [];
    return [...(0, permissions_js_1.permissionArguments)(agent), ...withheld, ...withModel(agent, agent.args)];
}
function readOnlyArguments(agent, settingsFile) {
    const provider = [...(0, arguments_js_1.onlyOptions)(agent.args, PROVIDER_OPTIONS), ...agent.args.filter((arg) => arg === '--bare')];
    const confined = ['--safe-mode', '--no-session-persistence', '--tools', 'Read,Grep,Glob', '--strict-mcp-config'];
    return [...confined, '--settings', settingsFile, ...withModel(agent, provider)];
}
function readOnlySettings(agent, folder) {
    const given = (0, settings_js_1.settingsIn)(agent.args, folder);
    const env = { CLAUDE_CODE_SAFE_MODE: '1', CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' };
    return { ...given, disableAllHooks: true, agent: '', outputStyle: 'default', env: { ...given.env, ...env } };
}
function withModel({ model }, args) {
    return model ? [...(0, arguments_js_1.withoutOptions)(args, ['--model']), '--model', model] : args;
}
