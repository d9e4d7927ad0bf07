"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.updatedModes = updatedModes;
exports.modesIn = modesIn;
const platform_js_1 = require("../base/platform.js");
const paths_js_1 = require("./paths.js");
const RECENT_MS = 2000;
function updatedModes(top, manifest, changed, scanStart) {
    if (!platform_js_1.platform.hasFileModes)
        return { modes: [], recent: [] };
    const withStat = (path) => [path, (0, paths_js_1.statOf)(top, path)];
    const files = new Map([...manifest.recent.map(withStat), ...changed]);
    const folders = [...new Set([...files.keys()].flatMap(paths_js_1.parentsOf))];
    const modes = new Map(manifest.modes);
    for (const [path, stat] of [...files, ...folders.map(withStat)]) {
        const hasMode = stat?.isFile() || stat?.isDirectory();
        if (stat && hasMode && (stat.mode & 0o777) !== usualMode(manifest, (stat.mode & 0o100) !== 0))
            modes.set(path, stat.mode & 0o777);
        else
            modes.delete(path);
    }
    const recent = [...files].filter(([, stat]) => stat && stat.ctimeMs > scanStart - RECENT_MS).map(([path]) => path);
    return { modes: [...modes], recent };
}
function modesIn(manifest) {
    const modes = new Map(manifest.modes);
    return (path, runs) => modes.get(path) ?? usualMode(manifest, runs);
}
const usualMode = ({ umask }, runs) => (runs ? 0o777 : 0o666) & ~umask;
