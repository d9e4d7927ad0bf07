"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.program = void 0;
exports.program = {
    label: 'Codex',
    command: 'codex',
    override: 'RALPH_CODEX_PATH',
    install: 'npm install -g @openai/codex',
    inherited: /^(CODEX_(THREAD|SESSION)_ID|(CLAUDE_)?PLUGIN_(ROOT|DATA))$/,
};
