"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.usesLocalModel = exports.CONFIG_OPTIONS = void 0;
exports.execArguments = execArguments;
const arguments_js_1 = require("../arguments.js");
exports.CONFIG_OPTIONS = ['-c', '--config'];
const MODEL_OPTIONS = ['-m', '--model'];
const PROVIDER_OPTIONS = [
    ...MODEL_OPTIONS,
    '-p',
    '--profile',
    '--local-provider',
    '--remote',
    '--remote-auth-token-env',
];
const PROVIDER_SWITCHES = ['--oss', '--ignore-user-config'];
const WORKER = ['-c', 'features.goals=false'];
const READ_ONLY = [
    ...['--ephemeral', '--sandbox', 'read-only', '--disable', 'hooks', '--disable', 'plugins'],
    '--ignore-rules',
    ...['-c', 'project_doc_max_bytes=0'],
];
function execArguments(agent, sandbox, thread, schemaFile) {
    const args = ['exec', '--json', '--skip-git-repo-check'];
    const given = agent.model ? [...(0, arguments_js_1.withoutOptions)(agent.args, MODEL_OPTIONS), '--model', agent.model] : agent.args;
    if (agent.readOnly)
        args.push(...providerArguments(given), ...READ_ONLY);
    else
        args.push(...sandbox, ...WORKER, ...given);
    if (schemaFile)
        args.push('--output-schema', schemaFile);
    if (thread)
        args.push('resume', thread);
    return [...args, '-'];
}
const usesLocalModel = (args) => args.includes('--oss');
exports.usesLocalModel = usesLocalModel;
function providerArguments(args) {
    const settings = (0, arguments_js_1.valuesOf)(args, exports.CONFIG_OPTIONS).filter((setting) => !setting.trim().startsWith('mcp_servers'));
    return [
        ...args.filter((arg) => PROVIDER_SWITCHES.includes(arg)),
        ...(0, arguments_js_1.onlyOptions)(args, PROVIDER_OPTIONS),
        ...settings.flatMap((setting) => ['-c', setting]),
    ];
}
