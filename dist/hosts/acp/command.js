"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.permissionOptionIn = void 0;
exports.commandFor = commandFor;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const locate_js_1 = require("../../base/locate.js");
const policy_js_1 = require("../../sandbox/policy.js");
const toolchains_js_1 = require("../../sandbox/toolchains.js");
const arguments_js_1 = require("../arguments.js");
const program_js_1 = require("../program.js");
function commandFor(profile, agent, folder) {
    const setup = agent.readOnly ? profile.reviewer : profile.worker;
    const given = withModel(profile, agent);
    const theirs = agent.readOnly ? (0, arguments_js_1.onlyOptions)(given, profile.providerOptions) : given;
    const ours = (0, exports.permissionOptionIn)(profile, theirs) ? [] : (setup.args ?? []);
    const env = { ...agent.env, ...setup.env?.({ ...process.env, ...agent.env }, folder, agent) };
    const command = { folder, args: [...profile.args, ...theirs, ...ours], env };
    return { ...command, policy: agent.policy && withNeedsOf(profile, agent.policy, command) };
}
const permissionOptionIn = ({ permissionOptions }, args) => args.find((arg) => permissionOptions.includes(arg.replace(/=.*/s, '')));
exports.permissionOptionIn = permissionOptionIn;
function withModel({ modelOption }, { args, model }) {
    return model && modelOption ? [...(0, arguments_js_1.withoutOptions)(args, ['-m', '--model']), `${modelOption}=${model}`] : args;
}
function withNeedsOf({ program, needs, args: own }, policy, { folder, args, env }) {
    const file = (0, program_js_1.locate)(program, folder);
    const variables = Object.entries({ ...process.env, ...env }).filter(([name]) => needs.variables.test(name) || name in (env ?? {}));
    const folders = needs.folders
        .map((path) => (0, node_path_1.join)((0, node_os_1.homedir)(), path))
        .filter((path) => (0, node_fs_1.existsSync)((0, node_path_1.dirname)(path)) || !path.includes('Library'));
    for (const path of folders)
        (0, node_fs_1.mkdirSync)(path, { recursive: true });
    folders.push(...variables.flatMap(([name, value]) => (name.endsWith('_HOME') && needs.variables.test(name) && value) || []));
    const settings = needs.settings.map((path) => (0, node_path_1.join)((0, node_os_1.homedir)(), path)).filter(node_fs_1.existsSync);
    const texts = [
        ...variables.map(([, value]) => value),
        ...args,
        ...settings.filter((path) => (0, node_fs_1.statSync)(path).isFile()).map(locate_js_1.textOf),
    ];
    const addresses = texts.join(' ').match(/https?:\/\/[\w.-]+(?::\d+)?/g) ?? [];
    const hosts = addresses.map((address) => new URL(address).host);
    const named = [...own, ...variables.map(([, value = '']) => value)].filter((word) => (0, node_path_1.isAbsolute)(word) && (0, node_fs_1.statSync)(word, { throwIfNoEntry: false })?.isFile());
    return {
        ...policy,
        readable: [...policy.readable, file, ...[file, ...named].flatMap(toolchains_js_1.targetOf).flatMap(toolchains_js_1.installOf)],
        writable: [...policy.writable, ...folders],
        readOnly: [...policy.readOnly, ...settings],
        hosts: [...policy.hosts, ...needs.hosts, ...hosts],
        ports: [...policy.ports, ...(0, policy_js_1.portsAmong)(hosts)],
        variables: [...policy.variables, ...variables.map(([name]) => name)],
    };
}
