"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isTrustedCheck = void 0;
exports.trustedPart = trustedPart;
exports.trustConfig = trustConfig;
exports.trustChecks = trustChecks;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
function trustedPart(file, config) {
    const widening = wideningIn(config);
    if (Object.keys(widening).length === 0 || (0, node_fs_1.existsSync)(markOf(file, widening)))
        return { config, untrusted: [] };
    const { allow: _allow, open: _open, sandbox, verify, ...rest } = config;
    const held = verify && { verify: verify.map(({ sandbox: _, ...check }) => check) };
    return {
        config: { ...rest, ...held, ...(sandbox && sandbox !== 'off' && { sandbox }) },
        untrusted: Object.keys(widening),
    };
}
function trustConfig(file, config) {
    const widening = wideningIn(config);
    (0, files_js_1.writeAtomically)(markOf(file, widening), '');
    trustChecks(file, (config.verify ?? []).map(({ run }) => run));
    return widening;
}
function trustChecks(file, commands) {
    for (const command of commands)
        (0, files_js_1.writeAtomically)(markOf(file, command), '');
}
const isTrustedCheck = (file, command) => (0, node_fs_1.existsSync)(markOf(file, command));
exports.isTrustedCheck = isTrustedCheck;
function wideningIn({ allow = [], open = [], sandbox, verify = [] }) {
    const outside = verify.filter((check) => check.sandbox === false).map(({ run }) => run);
    const keys = { allow, open, sandbox: sandbox === 'off' ? [sandbox] : [], 'sandbox: false': outside };
    return Object.fromEntries(Object.entries(keys).filter(([, values]) => values.length > 0));
}
function markOf(file, content) {
    const repository = (0, locate_js_1.repositoryOf)((0, node_path_1.dirname)(file));
    const place = repository ? [repository.commonDir, (0, node_path_1.relative)(repository.top, file)] : [file];
    return (0, node_path_1.join)((0, private_folder_js_1.stateFolder)(), 'trusted', (0, node_crypto_1.createHash)('sha256')
        .update(JSON.stringify([...place, content]))
        .digest('hex'));
}
