"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.billing = billing;
const node_path_1 = require("node:path");
const locate_js_1 = require("../../base/locate.js");
const program_js_1 = require("../program.js");
const arguments_js_1 = require("./arguments.js");
const program_js_2 = require("./program.js");
const NO_LOGIN = 'Codex is not logged in. Run codex login, or set CODEX_API_KEY.';
async function billing({ args, env }, folder) {
    const { stdout, stderr } = (0, program_js_1.askHost)(program_js_2.program, { folder, env, args: ['login', 'status'] });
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
    const config = (0, locate_js_1.textOf)((0, node_path_1.join)((0, program_js_2.codexHome)(), 'config.toml'));
    return /^\s*model_provider\s*=/m.test(config) || args.some((arg) => /model_provider|^(-p|--profile)/.test(arg));
}
