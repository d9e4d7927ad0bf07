"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasOwnSandbox = void 0;
exports.confinementOf = confinementOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const jsonc_parser_1 = require("jsonc-parser");
const files_js_1 = require("../../base/files.js");
const locate_js_1 = require("../../base/locate.js");
const program_js_1 = require("../../base/program.js");
const confine_js_1 = require("../../sandbox/confine.js");
const policy_js_1 = require("../../sandbox/policy.js");
const settings_js_1 = require("./settings.js");
const HARMLESS = [
    'model',
    'outputStyle',
    'attribution',
    'includeCoAuthoredBy',
    'alwaysThinkingEnabled',
    'effortLevel',
    'language',
    '$schema',
];
function confinementOf(agent, policy, folder) {
    const [user, project, found] = (0, settings_js_1.settingsFor)(folder).map(({ values }) => values);
    const local = policy.hasCommittedSettings ? {} : found;
    const given = (0, settings_js_1.settingsIn)(agent.args, folder);
    const tmp = (0, node_path_1.join)(policy.own, 'tmp');
    const env = { ...policy.env, TMPDIR: tmp, CLAUDE_CODE_TMPDIR: tmp, ...relayVariables(policy) };
    const inherited = Object.entries({ ...process.env, ...user.env, ...local.env, ...given.env });
    const withheld = inherited.filter(([name, value]) => !(name in env) && !(0, policy_js_1.letsThrough)(policy, name, value));
    (0, node_fs_1.mkdirSync)((0, node_path_1.join)(tmp, 'cc-socks'), { recursive: true });
    const rules = (0, policy_js_1.rulesOf)({
        ...policy,
        hidden: [...policy.hidden, (0, node_path_1.join)(tmp, 'cc-socks')],
        readable: [...policy.readable, (0, node_path_1.join)(policy.own, 'relays')],
        readOnly: agent.onlyFile ? [...policy.readOnly, (0, locate_js_1.treeOf)(folder)] : policy.readOnly,
    });
    const excluded = [user, local, given].flatMap(({ sandbox }) => sandbox?.excludedCommands ?? []);
    const records = policy.hidden.filter((path) => path.endsWith('/ralph')).map((path) => `Read(/${path}/**)`);
    const deny = [
        ...(given.permissions?.deny ?? []),
        ...[project, found].flatMap(({ permissions }) => permissions?.deny ?? []),
        ...records,
        ...excluded.flatMap(rulesAgainst),
    ];
    const settings = {
        ...Object.fromEntries(Object.entries(project).filter(([key]) => HARMLESS.includes(key) && !(key in local))),
        ...given,
        sandbox: {
            enabled: true,
            failIfUnavailable: true,
            autoAllowBashIfSandboxed: true,
            allowUnsandboxedCommands: false,
            ...rules,
            credentials: { envVars: withheld.map(([name]) => ({ name, mode: 'deny' })) },
        },
        permissions: {
            ...given.permissions,
            deny,
            blockReadsOutsideWorkingDirectories: true,
            blockWritesOutsideWorkingDirectories: true,
        },
        hooks: withHeldHooks(given.hooks, project.hooks, policy),
        disabledMcpjsonServers: serversOf(folder),
    };
    if (!widens(project) && local === found)
        return { settings, args: [], env };
    const args = ['--setting-sources', local === found ? 'user,local' : 'user', '--add-dir', folder];
    return { settings, args, env: { ...env, CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1' } };
}
const hasOwnSandbox = (folder) => (0, settings_js_1.settingsFor)(folder).findLast(({ values }) => values.sandbox?.enabled !== undefined)?.values.sandbox?.enabled === true;
exports.hasOwnSandbox = hasOwnSandbox;
const widens = ({ permissions = {}, ...others }) => Object.keys(permissions).some((key) => key !== 'deny') || Object.keys(others).some((key) => !HARMLESS.includes(key));
function withHeldHooks(given = {}, project = {}, policy) {
    const ofHooks = { ...policy, variables: [...policy.variables, 'CLAUDE_PROJECT_DIR'] };
    const hooks = { ...given };
    for (const [event, groups] of Object.entries(project)) {
        const held = groups.map((group) => ({
            ...group,
            hooks: group.hooks.flatMap(({ command, args, ...hook }) => {
                if (hook.type !== 'command' || !command)
                    return [];
                const [program, ...rest] = (0, confine_js_1.confined)(ofHooks, args ? [command, ...args] : ['bash', '-c', command]);
                return { ...hook, command: program, args: rest };
            }),
        }));
        hooks[event] = [...(hooks[event] ?? []), ...held];
    }
    return hooks;
}
function rulesAgainst(pattern) {
    const command = pattern.replace(/(?::| )?\*$/, '');
    return [`Bash(${command})`, `Bash(${command} *)`, `Bash(${pattern})`];
}
function serversOf(folder) {
    return (0, locate_js_1.ancestors)(folder).flatMap((each) => Object.keys((0, jsonc_parser_1.parse)((0, locate_js_1.textOf)((0, node_path_1.join)(each, '.mcp.json')))?.mcpServers ?? {}));
}
function relayVariables(policy) {
    const relays = (0, confine_js_1.relaysFor)(policy);
    if (!relays)
        return {};
    const file = (0, node_path_1.join)(policy.own, 'relays', 'relays.sh');
    (0, files_js_1.writeAtomically)(file, relays);
    return { BASH_ENV: file, SHELL: (0, program_js_1.findProgram)('bash', policy.own) };
}
