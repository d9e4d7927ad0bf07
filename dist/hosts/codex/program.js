"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.codexHome = exports.program = void 0;
exports.billing = billing;
exports.providerOf = providerOf;
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const json_lines_js_1 = require("../../base/json-lines.js");
const locate_js_1 = require("../../base/locate.js");
const program_js_1 = require("../program.js");
const arguments_js_1 = require("./arguments.js");
exports.program = {
    label: 'Codex',
    command: 'codex',
    override: 'RALPH_CODEX_PATH',
    install: 'npm install -g @openai/codex',
    inherited: /^(CODEX_(THREAD|SESSION)_ID|(CLAUDE_)?PLUGIN_(ROOT|DATA))$/,
};
const codexHome = () => process.env.CODEX_HOME || (0, node_path_1.join)((0, node_os_1.homedir)(), '.codex');
exports.codexHome = codexHome;
const NO_LOGIN = 'Codex is not logged in. Run codex login, or set CODEX_API_KEY.';
async function billing({ args, env }, folder) {
    const { stdout, stderr } = (0, program_js_1.askHost)(exports.program, { folder, env, args: ['login', 'status'] });
    const status = stdout + stderr;
    if ((0, arguments_js_1.usesLocalModel)(args))
        return { text: 'This runs on your own model server (--oss).', metered: false };
    const isSubscribed = /using ChatGPT/i.test(status) && !process.env.CODEX_API_KEY;
    if (isSubscribed && mayUseOtherProvider(args))
        return {
            text: 'Your ChatGPT subscription pays for this, unless the provider that you set has a key of its own.',
            metered: true,
        };
    if (isSubscribed)
        return { text: 'Your ChatGPT subscription pays for this.', metered: false };
    const lacksLogin = /not logged in/i.test(status) && !process.env.CODEX_API_KEY && !mayUseOtherProvider(args);
    return {
        text: 'An API key pays for this, by the token.',
        metered: true,
        loginProblem: lacksLogin ? NO_LOGIN : undefined,
    };
}
function mayUseOtherProvider(args) {
    const config = (0, locate_js_1.textOf)((0, node_path_1.join)((0, exports.codexHome)(), 'config.toml'));
    return /^\s*model_provider\s*=/m.test(config) || args.some((arg) => /model_provider|^(-p|--profile)/.test(arg));
}
function providerOf(transcript, model) {
    const provider = { args: [] };
    (0, json_lines_js_1.readNewRecords)(transcript, 0, ['"session_meta"', '"turn_context"'], ({ type, payload }) => {
        if (type === 'turn_context')
            provider.model = payload.model;
        if (type === 'session_meta' && payload.model_provider) {
            provider.args = ['-c', `model_provider=${JSON.stringify(payload.model_provider)}`];
        }
    });
    return { ...provider, model: model ?? provider.model };
}
