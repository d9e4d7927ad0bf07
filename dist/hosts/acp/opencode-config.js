"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.askingEnvironment = askingEnvironment;
exports.readOnlyEnvironment = readOnlyEnvironment;
exports.unaskedBecause = unaskedBecause;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const jsonc_parser_1 = require("jsonc-parser");
const install_js_1 = require("../../base/install.js");
const locate_js_1 = require("../../base/locate.js");
const platform_js_1 = require("../../base/platform.js");
const program_js_1 = require("../../base/program.js");
const ACTIONS = ['edit', 'bash', 'webfetch', 'websearch', '*_*'];
const MODEL_KEYS = ['model', 'small_model', 'enabled_providers', 'disabled_providers'];
const REVIEWER = 'ralph-reviewer';
function askingEnvironment(env, folder, { policy, onlyFile }) {
    const configs = configsFor(env, folder);
    const usual = policy && !onlyFile ? 'allow' : 'ask';
    const rules = withRules(env, [...ACTIONS, 'task'], (action) => {
        if (action === 'task' && usual === 'ask')
            return 'deny';
        const given = Object.assign({}, ...configs.map((it) => rulesFor(action, it.permission)));
        const kept = Object.entries(given).map(([pattern, verdict]) => [pattern, verdict === 'deny' ? 'deny' : usual]);
        return { '*': usual, ...Object.fromEntries(kept) };
    });
    return policy || platform_js_1.platform.hasPowerShellTool ? rules : { ...rules, ...withOurShell(env, configs) };
}
function withOurShell(env, configs) {
    const chosen = configs.findLast(({ shell }) => shell)?.shell ?? env.SHELL;
    const given = inlineConfig(env);
    return {
        RALPH_SHELL: chosen && !/\b(?:fish|nu)$/.test(chosen) ? chosen : ((0, program_js_1.findProgram)('bash', install_js_1.ROOT) ?? 'sh'),
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...given, shell: (0, node_path_1.join)(install_js_1.ROOT, 'dist/bin/opencode-sh.js') }),
    };
}
function readOnlyEnvironment(env, folder) {
    const given = inlineConfig(env);
    const agent = { ...given.agent, [REVIEWER]: { mode: 'primary' } };
    return {
        ...withRules(env, [...ACTIONS, 'task'], () => 'deny'),
        OPENCODE_CONFIG_CONTENT: JSON.stringify({
            ...modelSettings(projectFiles(folder)),
            ...given,
            agent,
            default_agent: REVIEWER,
        }),
        OPENCODE_DISABLE_PROJECT_CONFIG: '1',
        OPENCODE_CONFIG: env.OPENCODE_CONFIG ?? projectFiles(folder).findLast(node_fs_1.existsSync),
    };
}
function modelSettings(files) {
    const configs = files.map((file) => (0, jsonc_parser_1.parse)((0, locate_js_1.textOf)(file)) ?? {});
    const provider = Object.assign({}, ...configs.map((config) => config.provider));
    const entries = configs.flatMap(Object.entries).filter(([key]) => MODEL_KEYS.includes(key));
    return { ...Object.fromEntries(entries), provider };
}
function unaskedBecause({ env }, folder) {
    const agents = configsFor({ ...process.env, ...env }, folder).flatMap(({ agent }) => Object.entries(agent ?? {}));
    const allowing = agents.find(([, agent]) => ['edit', 'bash'].some((action) => Object.values(rulesFor(action, agent?.permission)).includes('allow')));
    return allowing && `its config gives the agent ${allowing[0]} permissions of its own`;
}
function withRules(env, actions, rulesOf) {
    const added = Object.fromEntries(actions.map((action) => [`${action}*`, rulesOf(action)]));
    return { OPENCODE_PERMISSION: JSON.stringify({ ...(0, jsonc_parser_1.parse)(env.OPENCODE_PERMISSION ?? ''), ...added }) };
}
function rulesFor(action, permission) {
    const byAction = typeof permission === 'string' ? { '*': permission } : (permission ?? {});
    const matching = Object.entries(byAction).filter(([key]) => key === '*' || key === action);
    return Object.assign({}, ...matching.map(([, rules]) => (typeof rules === 'string' ? { '*': rules } : rules)));
}
function configsFor(env, folder) {
    const global = (0, node_path_1.join)(env.XDG_CONFIG_HOME || (0, node_path_1.join)(env.HOME || (0, node_os_1.homedir)(), '.config'), 'opencode');
    const files = [...filesIn(global), ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []), ...projectFiles(folder)];
    const ofFiles = files.map((file) => (0, jsonc_parser_1.parse)((0, locate_js_1.textOf)(file)) ?? {});
    return [...ofFiles, inlineConfig(env), { permission: (0, jsonc_parser_1.parse)(env.OPENCODE_PERMISSION ?? '') }];
}
const inlineConfig = (env) => (0, jsonc_parser_1.parse)(env.OPENCODE_CONFIG_CONTENT ?? '') ?? {};
function projectFiles(folder) {
    const folders = [...new Set([(0, locate_js_1.treeOf)(folder), folder])];
    return [...folders, ...folders.map((each) => (0, node_path_1.join)(each, '.opencode'))].flatMap(filesIn);
}
const filesIn = (folder) => ['opencode.json', 'opencode.jsonc'].map((name) => (0, node_path_1.join)(folder, name));
