"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findConfig = findConfig;
exports.inheritedConfigNotice = inheritedConfigNotice;
exports.readConfig = readConfig;
exports.untrustedNotice = untrustedNotice;
exports.storeChecks = storeChecks;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const config_yaml_js_1 = require("./config-yaml.js");
const trust_js_1 = require("./trust.js");
const fileIn = (folder) => (0, node_path_1.join)(folder, '.claude', 'ralph.yaml');
function findConfig(folder) {
    if ((0, node_fs_1.existsSync)(fileIn(folder)))
        return fileIn(folder);
    const misnamed = fileIn(folder).replace(/yaml$/, 'yml');
    if ((0, node_fs_1.existsSync)(misnamed))
        throw new errors_js_1.Refusal(`Ralph does not read ${misnamed}. Rename it to ralph.yaml.`);
    return folder === (0, locate_js_1.treeOf)(folder) ? undefined : findConfig((0, node_path_1.dirname)(folder));
}
function inheritedConfigNotice(folder) {
    const file = findConfig(folder);
    if (!file || file === fileIn(folder))
        return undefined;
    return `The checks and globs of ${file} apply in ${folder}, where the loop starts. Give that folder a config of its own, or start higher up.`;
}
function readConfig(file) {
    return file ? (0, trust_js_1.trustedPart)(file, (0, config_yaml_js_1.load)(file).settings).config : {};
}
function untrustedNotice(file) {
    const keys = file ? (0, trust_js_1.trustedPart)(file, (0, config_yaml_js_1.load)(file).settings).untrusted : [];
    if (keys.length === 0)
        return [];
    return [
        `Not obeyed until you trust them: ${keys.join(', ')} in ${file}. Read them, and then: ralph configure --trust`,
    ];
}
function storeChecks(folder, commands) {
    (0, config_yaml_js_1.writeChecks)(fileIn(folder), commands);
    (0, trust_js_1.trustChecks)(fileIn(folder), commands);
    return fileIn(folder);
}
