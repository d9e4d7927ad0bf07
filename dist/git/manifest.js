"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.blankManifest = exports.indexManifestOf = void 0;
exports.readIndexManifest = readIndexManifest;
exports.writeIndexManifest = writeIndexManifest;
exports.manifestOf = manifestOf;
exports.keepManifest = keepManifest;
exports.inheritManifest = inheritManifest;
exports.updatedModes = updatedModes;
exports.modesIn = modesIn;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const platform_js_1 = require("../base/platform.js");
const paths_js_1 = require("./paths.js");
const RECENT_MS = 2000;
const indexManifestOf = ({ env }) => `${env.GIT_INDEX_FILE}.json`;
exports.indexManifestOf = indexManifestOf;
const blankManifest = () => ({
    leftOut: [],
    ignored: [],
    forced: [],
    excludes: '',
    umask: process.umask(),
    modes: [],
    recent: [],
});
exports.blankManifest = blankManifest;
function readIndexManifest(shadow) {
    try {
        return { ...(0, exports.blankManifest)(), ...JSON.parse((0, locate_js_1.textOf)((0, exports.indexManifestOf)(shadow))) };
    }
    catch {
        return undefined;
    }
}
function writeIndexManifest(shadow, manifest) {
    const text = JSON.stringify(manifest);
    if (text !== (0, locate_js_1.textOf)((0, exports.indexManifestOf)(shadow)))
        (0, files_js_1.writeAtomically)((0, exports.indexManifestOf)(shadow), text);
}
function manifestOf(shadow, tree) {
    const text = (0, locate_js_1.textOf)(fileOf(shadow, tree));
    return { ...(0, exports.blankManifest)(), exact: false, ...(text && JSON.parse(text)) };
}
function keepManifest(shadow, tree, manifest) {
    const file = fileOf(shadow, tree);
    const isNew = !(0, node_fs_1.existsSync)(file);
    if (isNew && !manifest.exact && link((0, exports.indexManifestOf)(shadow), file))
        return;
    const earlier = isNew ? undefined : manifestOf(shadow, tree);
    const next = earlier ? merge(earlier, manifest) : manifest;
    if (JSON.stringify(next) !== JSON.stringify(earlier))
        (0, files_js_1.writeAtomically)(file, JSON.stringify(next));
}
function inheritManifest(shadow, tree, sources) {
    const scanned = sources.filter((source) => (0, node_fs_1.existsSync)(fileOf(shadow, source)));
    if (scanned.length === 0 || (0, node_fs_1.existsSync)(fileOf(shadow, tree)))
        return;
    const inherited = scanned.map((source) => manifestOf(shadow, source)).reduce(merge);
    (0, files_js_1.writeAtomically)(fileOf(shadow, tree), JSON.stringify({ ...inherited, exact: false }));
}
function merge(earlier, later) {
    const modes = new Map(earlier.modes);
    for (const [path, mode] of later.modes)
        modes.set(path, mode & (modes.get(path) ?? mode));
    return {
        leftOut: [...new Map([...earlier.leftOut, ...later.leftOut])],
        ignored: [...new Set([...earlier.ignored, ...later.ignored])],
        forced: [...new Set([...earlier.forced, ...later.forced])],
        excludes: earlier.excludes,
        umask: earlier.umask | later.umask,
        modes: [...modes],
        recent: later.recent,
        exact: earlier.exact && later.exact,
    };
}
function link(existing, file) {
    try {
        (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(file), { recursive: true });
        (0, node_fs_1.linkSync)(existing, file);
        return true;
    }
    catch {
        return false;
    }
}
const fileOf = ({ env }, tree) => (0, node_path_1.join)(env.GIT_DIR, 'manifests', encodeURIComponent(tree));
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
