"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.updatedModes = updatedModes;
exports.modesIn = modesIn;
const platform_js_1 = require("../base/platform.js");
const paths_js_1 = require("./paths.js");
function updatedModes(top, manifest, files) {
    if (!platform_js_1.platform.hasFileModes)
        return [];
    const modes = new Map(manifest.modes);
    const folders = [...new Set([...files.keys()].flatMap(paths_js_1.parentsOf))];
    for (const [path, stat] of [...files, ...folders.map((folder) => [folder, (0, paths_js_1.statOf)(top, folder)])]) {
        const hasMode = stat?.isFile() || stat?.isDirectory();
        if (stat && hasMode && (stat.mode & 0o777) !== usualMode(manifest, (stat.mode & 0o100) !== 0))
            modes.set(path, stat.mode & 0o777);
        else
            modes.delete(path);
    }
    return [...modes];
}
function modesIn(manifest) {
    const modes = new Map(manifest.modes);
    return (path, runs) => modes.get(path) ?? usualMode(manifest, runs);
}
const usualMode = ({ umask }, runs) => (runs ? 0o777 : 0o666) & ~umask;
