"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.describePermissions = describePermissions;
exports.warnings = warnings;
exports.limitsOfAllow = limitsOfAllow;
exports.windowsSandboxProblem = windowsSandboxProblem;
const node_path_1 = require("node:path");
const locate_js_1 = require("../../base/locate.js");
const platform_js_1 = require("../../base/platform.js");
const arguments_js_1 = require("../arguments.js");
const arguments_js_2 = require("./arguments.js");
const program_js_1 = require("./program.js");
function describePermissions({ args }) {
    const mode = sandboxMode(args);
    if (mode === 'read-only')
        return 'You may run commands that only read.';
    if (mode === 'workspace-write')
        return 'You may run commands that write only within this folder, and not to .git.';
    return 'You may run any shell command.';
}
function warnings({ args }) {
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
    const rules = (0, node_path_1.join)((0, program_js_1.codexHome)(), 'rules', 'default.rules');
    return [
        'Codex runs any command inside its sandbox, and --allow cannot let one out to the network or to other folders. ' +
            `For that, add a line such as prefix_rule(pattern=["npm"], decision="allow") to ${rules}.`,
    ];
}
function windowsSandboxProblem(args, needsSetup = platform_js_1.platform.codexSandboxNeedsSetup) {
    if (!needsSetup || sandboxMode(args) !== 'workspace-write')
        return undefined;
    const profiles = (0, arguments_js_1.valuesOf)(args, ['-p', '--profile']).map((name) => `${name}.config.toml`);
    const files = ['config.toml', ...profiles].map((name) => (0, locate_js_1.textOf)((0, node_path_1.join)((0, program_js_1.codexHome)(), name)));
    if ([...files, ...(0, arguments_js_1.valuesOf)(args, arguments_js_2.CONFIG_OPTIONS)].some(choosesWindowsSandbox))
        return undefined;
    return ('Codex cannot change a file on Windows until its sandbox is set up. Run codex once and accept the setup, ' +
        `or add sandbox = "unelevated" under [windows] in ${(0, node_path_1.join)((0, program_js_1.codexHome)(), 'config.toml')}.`);
}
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
