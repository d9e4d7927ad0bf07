"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.manifest = exports.ROOT = void 0;
exports.diagnosePackages = diagnosePackages;
exports.missingPackages = missingPackages;
exports.exitIfPackagesAreMissing = exitIfPackagesAreMissing;
exports.isCurrentCopy = isCurrentCopy;
const node_fs_1 = require("node:fs");
const node_module_1 = require("node:module");
const node_path_1 = require("node:path");
const locate_js_1 = require("./locate.js");
exports.ROOT = (0, node_path_1.join)(__dirname, '../..');
const PLUGIN_FOLDERS = ['commands', 'dist', 'hooks', 'skills'];
const manifest = () => JSON.parse((0, locate_js_1.textOf)((0, node_path_1.join)(exports.ROOT, 'package.json')));
exports.manifest = manifest;
function diagnosePackages(root, label) {
    const folders = (0, node_module_1.createRequire)((0, node_path_1.join)(root, 'package.json')).resolve.paths('yaml') ?? [];
    const isInstalled = (name) => folders.some((folder) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, name)));
    const missing = Object.keys((0, exports.manifest)().dependencies).filter((name) => !isInstalled(name));
    if (missing.length === 0)
        return { ok: true, text: `${label} has its packages` };
    const names = missing.length > 3 ? `${missing.length} of its npm packages` : missing.join(', ');
    const fix = `npm install --ignore-scripts --no-bin-links --prefix "${root}"`;
    const cause = 'as happens when a plugin is added from a local folder or without a network';
    return { ok: false, text: `${label} lacks ${names}, ${cause}. Run: ${fix}` };
}
function missingPackages() {
    if (!(0, node_fs_1.existsSync)((0, node_path_1.join)(exports.ROOT, 'package.json')))
        return undefined;
    const { ok, text } = diagnosePackages(exports.ROOT, 'Ralph');
    return ok ? undefined : text;
}
function exitIfPackagesAreMissing() {
    const problem = missingPackages();
    if (!problem)
        return;
    console.error(problem);
    process.exit(1);
}
function isCurrentCopy(copy) {
    const entries = PLUGIN_FOLDERS.flatMap((folder) => (0, node_fs_1.readdirSync)((0, node_path_1.join)(exports.ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => (0, node_path_1.join)(folder, name)));
    const files = entries.filter((name) => /\.(js|json|md)$/.test(name));
    return files.every((file) => (0, locate_js_1.textOf)((0, node_path_1.join)(copy, file)) === (0, locate_js_1.textOf)((0, node_path_1.join)(exports.ROOT, file)));
}
