"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.codexHome = exports.program = void 0;
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
exports.program = {
    label: 'Codex',
    command: 'codex',
    override: 'RALPH_CODEX_PATH',
    install: 'npm install -g @openai/codex',
    inherited: /^(CODEX_(THREAD|SESSION)_ID|(CLAUDE_)?PLUGIN_(ROOT|DATA))$/,
};
const codexHome = () => process.env.CODEX_HOME || (0, node_path_1.join)((0, node_os_1.homedir)(), '.codex');
exports.codexHome = codexHome;
