"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.conversationArguments = conversationArguments;
exports.workerArguments = workerArguments;
exports.readOnlyArguments = readOnlyArguments;
exports.readOnlySettings = readOnlySettings;
const arguments_js_1 = require("../arguments.js");
const permissions_js_1 = require("./permissions.js");
const settings_js_1 = require("./settings.js");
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
