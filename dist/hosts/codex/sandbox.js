"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasOwnSandbox = void 0;
exports.describePermissions = describePermissions;
exports.warnings = warnings;
exports.limitsOfAllow = limitsOfAllow;
exports.windowsSandboxProblem = windowsSandboxProblem;
exports.sandboxArguments = sandboxArguments;
const node_path_1 = require("node:path");
const files_js_1 = require("../../base/files.js");
const locate_js_1 = require("../../base/locate.js");
const platform_js_1 = require("../../base/platform.js");
const confine_js_1 = require("../../sandbox/confine.js");
const policy_js_1 = require("../../sandbox/policy.js");
const toolchains_js_1 = require("../../sandbox/toolchains.js");
const arguments_js_1 = require("../arguments.js");
const program_js_1 = require("../program.js");
const arguments_js_2 = require("./arguments.js");
const program_js_2 = require("./program.js");
function describePermissions({ args, policy }, folder) {
    if (policy && !choosesSandbox(args))
        return (0, confine_js_1.describePolicy)({ ...policy, hosts: [], ports: [] }, folder);
    const mode = sandboxMode(args);
    if (mode === 'read-only')
        return 'You may run commands that only read.';
    if (mode === 'workspace-write')
        return 'You may run commands that write only within this folder, and not to .git.';
    return 'You may run any shell command.';
}
function warnings({ args, policy }) {
    if (policy && choosesSandbox(args))
        return ["Warning: you have chosen Codex's sandbox, so Ralph's holds only the checks and hooks."];
    if (sandboxMode(args) === 'read-only') {
        return [
            'Warning: in a read-only sandbox the agent cannot change a file. Unless that is meant, use --sandbox workspace-write.',
        ];
    }
    const problem = windowsSandboxProblem(args);
    return problem ? [`Warning: ${problem}`] : [];
}
function limitsOfAllow({ args }) {
    if (sandboxMode(args) === 'danger-full-access')
        return [];
    const rules = (0, node_path_1.join)((0, program_js_2.codexHome)(), 'rules', 'default.rules');
    return [
        'Codex runs any command inside its sandbox, and --allow cannot let one out to the network or to other folders. ' +
            `For that, add a line such as prefix_rule(pattern=["npm"], decision="allow") to ${rules}.`,
    ];
}
function windowsSandboxProblem(args, needsSetup = platform_js_1.platform.codexSandboxNeedsSetup) {
    if (!needsSetup || sandboxMode(args) !== 'workspace-write')
        return undefined;
    const profiles = (0, arguments_js_1.valuesOf)(args, ['-p', '--profile']).map((name) => `${name}.config.toml`);
    const files = ['config.toml', ...profiles].map((name) => (0, locate_js_1.textOf)((0, node_path_1.join)((0, program_js_2.codexHome)(), name)));
    if ([...files, ...(0, arguments_js_1.valuesOf)(args, arguments_js_2.CONFIG_OPTIONS)].some(choosesWindowsSandbox))
        return undefined;
    return ('Codex cannot change a file on Windows until its sandbox is set up. Run codex once and accept the setup, ' +
        `or add sandbox = "unelevated" under [windows] in ${(0, node_path_1.join)((0, program_js_2.codexHome)(), 'config.toml')}.`);
}
function sandboxArguments({ args, policy, onlyFile }, folder) {
    if (!policy || choosesSandbox(args))
        return ['-c', 'sandbox_mode="workspace-write"'];
    const { denyRead, allowRead, allowWrite, denyWrite } = (0, policy_js_1.rulesOf)(policy).filesystem;
    const program = (0, toolchains_js_1.targetOf)((0, program_js_1.locate)(program_js_2.program, folder)).flatMap(toolchains_js_1.installOf);
    const planOnly = onlyFile ? { [(0, locate_js_1.treeOf)(folder)]: 'read', [(0, node_path_1.dirname)((0, node_path_1.resolve)(folder, onlyFile))]: 'write' } : {};
    const access = (paths, kind) => Object.fromEntries(paths.map((path) => [path, kind]));
    const files = {
        '/': 'read',
        ...access(denyRead.filter((path) => !(0, files_js_1.isWithin)((0, locate_js_1.treeOf)(folder), path)), 'none'),
        ...access([...allowRead, ...program], 'read'),
        ...access(allowWrite, 'write'),
        ...access(denyWrite, 'read'),
        ...planOnly,
    };
    const env = { ...policy.env, TMPDIR: (0, node_path_1.join)(policy.own, 'tmp') };
    const names = Object.entries(process.env).flatMap(([name, value]) => ((0, policy_js_1.letsThrough)(policy, name, value) ? name : []));
    const table = (values) => `{${Object.entries(values).map((pair) => pair.map((text) => JSON.stringify(text)).join('='))}}`;
    const settings = [
        'default_permissions="ralph"',
        `permissions.ralph.filesystem=${table(files)}`,
        `shell_environment_policy.set=${table(env)}`,
        `shell_environment_policy.include_only=${JSON.stringify([...names, ...Object.keys(env), 'RALPH_*'])}`,
        'features.shell_snapshot=false',
    ];
    return settings.flatMap((setting) => ['-c', setting]);
}
const hasOwnSandbox = () => !/^\s*sandbox_mode\s*=\W*danger-full-access/m.test((0, locate_js_1.textOf)((0, node_path_1.join)((0, program_js_2.codexHome)(), 'config.toml')));
exports.hasOwnSandbox = hasOwnSandbox;
const choosesSandbox = (args) => args.some((arg) => /^(?:-s|--sandbox|--yolo|--dangerously-bypass|--full-auto|sandbox_mode|default_permissions)/.test(arg));
function choosesWindowsSandbox(toml) {
    const inTable = /^\s*\[windows\].*\r?\n(?:(?![ \t]*\[).*\r?\n)*?[ \t]*sandbox\s*=/m;
    const inOneLine = /^\s*windows(\.|\s*=\s*\{.*\b)sandbox\s*=/m;
    return inTable.test(toml) || inOneLine.test(toml);
}
function sandboxMode(args) {
    if (args.includes('--dangerously-bypass-approvals-and-sandbox') || args.includes('--yolo'))
        return 'danger-full-access';
    const configured = (0, arguments_js_1.valuesOf)(args, arguments_js_2.CONFIG_OPTIONS).flatMap((pair) => /^sandbox_mode\s*=\W*([\w-]+)/.exec(pair)?.[1] ?? []);
    return (0, arguments_js_1.valuesOf)(args, ['-s', '--sandbox']).at(-1) ?? configured.at(-1) ?? 'workspace-write';
}
