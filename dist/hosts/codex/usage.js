"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tokensOfThread = tokensOfThread;
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const tinyglobby_1 = require("tinyglobby");
const hooks_js_1 = require("./hooks.js");
function tokensOfThread(thread) {
    const cwd = (0, node_path_1.join)(process.env.CODEX_HOME || (0, node_path_1.join)((0, node_os_1.homedir)(), '.codex'), 'sessions');
    const [file] = (0, tinyglobby_1.globSync)(`*/*/*/rollout-*-${thread}.jsonl`, { cwd, absolute: true });
    return file ? hooks_js_1.protocol.read(null, file, 0).tokens : 0;
}
