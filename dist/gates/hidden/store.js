"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hide = hide;
exports.reveal = reveal;
exports.withHiddenFiles = withHiddenFiles;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const files_js_1 = require("../../base/files.js");
const locate_js_1 = require("../../base/locate.js");
const private_folder_js_1 = require("../../base/private-folder.js");
const policy_js_1 = require("../../sandbox/policy.js");
const REFERENCE = /^hidden-[\da-f]{12}$/;
function hide(place, command) {
    if (REFERENCE.test(command))
        return command;
    const reference = `hidden-${(0, node_crypto_1.randomBytes)(6).toString('hex')}`;
    (0, node_fs_1.mkdirSync)((0, private_folder_js_1.hiddenFolderOf)(place), { recursive: true, mode: 0o700 });
    (0, files_js_1.writeAtomically)((0, node_path_1.join)((0, private_folder_js_1.hiddenFolderOf)(place), reference), command);
    return reference;
}
function reveal(place, reference) {
    const command = REFERENCE.test(reference) && (0, locate_js_1.textOf)((0, node_path_1.join)((0, private_folder_js_1.hiddenFolderOf)(place), reference));
    if (command)
        return command;
    throw new Error('its command is not stored for this user on this machine. Resume with --hidden-check CMD');
}
function withHiddenFiles(site, command) {
    const words = command.replace(/~(?=\/)|\$HOME\b|\$\{HOME\}/g, (0, node_os_1.homedir)()).match(/"[^"]+"|'[^']+'|[^\s"';&|<>=]+/g) ?? [];
    const paths = words
        .map((word) => word.replace(/^["']|["']$/g, ''))
        .filter((word) => (0, node_path_1.isAbsolute)(word) && (0, node_fs_1.existsSync)(word));
    return { ...site, policy: (0, policy_js_1.alsoReading)(site.policy, paths) };
}
