"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withoutSideCalls = withoutSideCalls;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const install_js_1 = require("../../base/install.js");
const SYSTEM_FOLDERS = ['/etc/qwen-code', '/Library/Application Support/QwenCode', 'C:\\ProgramData\\qwen-code'];
function withoutSideCalls(env) {
    const folders = env.QWEN_CODE_SYSTEM_SETTINGS_PATH ? [(0, node_path_1.dirname)(env.QWEN_CODE_SYSTEM_SETTINGS_PATH)] : SYSTEM_FOLDERS;
    const hasFile = folders.some((folder) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'system-defaults.json')));
    if (hasFile || env.QWEN_CODE_SYSTEM_DEFAULTS_PATH)
        return {};
    return { QWEN_CODE_SYSTEM_DEFAULTS_PATH: (0, node_path_1.join)(install_js_1.ROOT, 'hooks', 'qwen-defaults.json') };
}
