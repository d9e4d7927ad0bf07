"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.manifest = exports.ROOT = void 0;
exports.diagnosePackages = diagnosePackages;
const node_fs_1 = require("node:fs");
const node_module_1 = require("node:module");
const node_path_1 = require("node:path");
const locate_js_1 = require("./locate.js");
exports.ROOT = (0, node_path_1.join)(__dirname, '../..');
const manifest = () => JSON.parse((0, locate_js_1.textOf)((0, node_path_1.join)(exports.ROOT, 'package.json')));
exports.manifest = manifest;
function diagnosePackages(root, label) {
    const folders = (0, node_module_1.createRequire)((0, node_path_1.join)(root, 'package.json')).resolve.paths('yaml') ?? [];
    const missing = Object.keys((0, exports.manifest)().dependencies).filter((name) => !folders.some((folder) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, name))));
    if (missing.length === 0)
        return { ok: true, text: `${label} has its packages` };
    return {
        ok: false,
        text: `${label} lacks ${missing.join(', ')}. Run: npm install --ignore-scripts --no-bin-links --prefix "${root}"`,
    };
}
