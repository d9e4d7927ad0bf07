"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.trustingEnvironment = trustingEnvironment;
exports.untrustedWarning = untrustedWarning;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const jsonc_parser_1 = require("jsonc-parser");
const files_js_1 = require("../../base/files.js");
const locate_js_1 = require("../../base/locate.js");
function trustingEnvironment(env, folder, { policy }) {
    return policy || isTrusted(env, folder) ? { GEMINI_CLI_TRUST_WORKSPACE: 'true' } : {};
}
function untrustedWarning({ env, policy, readOnly }, folder) {
    if (policy || readOnly || isTrusted({ ...process.env, ...env }, folder))
        return undefined;
    if (![folder, (0, locate_js_1.treeOf)(folder)].some((each) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, 'GEMINI.md'))))
        return undefined;
    return 'Gemini CLI does not trust this folder, so it will not read GEMINI.md. Run gemini here once, and trust the folder.';
}
function isTrusted(env, folder) {
    if (env.GEMINI_CLI_TRUST_WORKSPACE)
        return env.GEMINI_CLI_TRUST_WORKSPACE === 'true';
    const own = (0, node_path_1.join)(env.GEMINI_CLI_HOME || env.HOME || (0, node_os_1.homedir)(), '.gemini');
    if ((0, jsonc_parser_1.parse)((0, locate_js_1.textOf)((0, node_path_1.join)(own, 'settings.json')))?.security?.folderTrust?.enabled === false)
        return true;
    const rules = (0, jsonc_parser_1.parse)((0, locate_js_1.textOf)(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || (0, node_path_1.join)(own, 'trustedFolders.json'))) ?? {};
    const project = (0, node_path_1.dirname)((0, locate_js_1.repositoryOf)(folder)?.commonDir ?? (0, node_path_1.join)(folder, '.git'));
    const level = levelOf(folder, rules) ?? levelOf(project, rules);
    return level === 'TRUST_FOLDER' || level === 'TRUST_PARENT';
}
function levelOf(folder, rules) {
    const covering = Object.entries(rules).filter(([path, level]) => (0, files_js_1.isWithin)(level === 'TRUST_PARENT' ? (0, node_path_1.dirname)(path) : path, folder));
    return covering.sort(([a], [b]) => b.length - a.length)[0]?.[1];
}
