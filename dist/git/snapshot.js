"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.scan = scan;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const placeholders_js_1 = require("../base/placeholders.js");
const changed_files_js_1 = require("./changed-files.js");
const index_file_js_1 = require("./index-file.js");
const manifest_js_1 = require("./manifest.js");
const objects_js_1 = require("./objects.js");
const paths_js_1 = require("./paths.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
const MOST_LOOSE = { files: 20_000, bytes: 500 * 2 ** 20 };
const LARGE = 10 * 2 ** 20;
const MOST_COPIED = { files: 2000, bytes: 20 * 2 ** 20 };
async function scan(shadow, thorough) {
    const manifest = (0, manifest_js_1.readIndexManifest)(shadow);
    try {
        if (manifest)
            return await scanChanges(shadow, manifest, thorough);
    }
    catch (error) {
        if (!(error instanceof run_js_1.GitFailure) || error.cutShort)
            throw error;
    }
    return (0, index_file_js_1.withNewIndex)(shadow, (empty) => scanChanges(empty, (0, manifest_js_1.blankManifest)(), true));
}
async function scanChanges(shadow, before, thorough) {
    const { cwd, repository } = shadow;
    const start = Date.now();
    const files = await (0, changed_files_js_1.changedFiles)(shadow, thorough);
    const special = before.leftOut.filter(([, why]) => why === 'special').map(([path]) => path);
    const stats = new Map([...files.changed].map((path) => [path, (0, paths_js_1.statOf)(cwd, path)]));
    for (const path of special)
        if ((0, paths_js_1.statOf)(cwd, path)?.isFile() === false)
            stats.set(path, (0, paths_js_1.statOf)(cwd, path));
    const omissions = await omissionsAmong(shadow, stats);
    const kept = new Map([...stats].filter(([path, stat]) => stat?.isDirectory() === false && !omissions.has(path) && !(0, placeholders_js_1.isPlaceholder)(path, stat)));
    const bytes = [...kept.values()].reduce((sum, stat) => sum + (stat?.size ?? 0), 0);
    if (!repository && (kept.size > MOST_LOOSE.files || bytes > MOST_LOOSE.bytes))
        throw new Error('outside a git repository it follows at most 20,000 files and 500 MB');
    for (const folder of files.repositories)
        omissions.set(folder, 'repository');
    for (const folder of files.unreadable)
        omissions.set(folder, 'unreadable');
    const gone = [...files.deleted, ...files.nowIgnored].map((path) => [path, undefined]);
    const manifest = {
        ...before,
        leftOut: [...omissions].sort(),
        forced: files.forced ?? before.forced,
        excludes: (0, locate_js_1.textOf)((0, changed_files_js_1.excludeFileOf)(shadow) ?? ''),
        ...(0, manifest_js_1.updatedModes)(cwd, before, new Map([...gone, ...kept]), start),
    };
    (0, manifest_js_1.writeIndexManifest)(shadow, manifest);
    const borrows = repository !== undefined && (kept.size > MOST_COPIED.files || bytes > MOST_COPIED.bytes);
    await updateIndex(borrows ? shadow : (0, shadow_js_1.withoutBorrowing)(shadow), files, new Set(kept.keys()));
    const [tree, head, marks, ignored] = await Promise.all([
        (0, run_js_1.git)(['write-tree', '--missing-ok'], (0, shadow_js_1.withoutBorrowing)(shadow)),
        repository && (0, refs_js_1.readRef)(repository, 'HEAD'),
        Promise.all(manifest.leftOut.map(([path, omission]) => markOf(shadow, path, omission))),
        files.thorough ? (0, changed_files_js_1.ignoredFiles)(shadow) : before.ignored,
    ]);
    if (borrows)
        await (0, objects_js_1.copyBorrowed)(shadow, tree, head);
    if (files.thorough)
        (0, manifest_js_1.writeIndexManifest)(shadow, { ...manifest, ignored });
    (0, manifest_js_1.keepManifest)(shadow, tree, { ...manifest, ignored, exact: files.thorough });
    return { tree, head: head ?? null, leftOut: manifest.leftOut, marks, bytes };
}
async function updateIndex(shadow, files, kept) {
    const dropped = [...files.deleted, ...files.nowIgnored, ...files.changed].filter((path) => !kept.has(path));
    const plainlyGone = dropped.every((path) => !(0, paths_js_1.statOf)(shadow.cwd, path) && !(0, paths_js_1.obstacleAbove)(shadow.cwd, path));
    (0, files_js_1.removeFile)(`${shadow.env.GIT_INDEX_FILE}.lock`);
    if (!plainlyGone)
        await (0, index_file_js_1.dropFiles)(dropped, shadow);
    await (0, index_file_js_1.addFiles)([...(plainlyGone ? dropped : []), ...kept], shadow);
}
async function omissionsAmong({ cwd, repository }, files) {
    const omissions = new Map();
    for (const [path, stat] of files) {
        if (!stat || stat.isSymbolicLink() || stat.isDirectory())
            continue;
        if (!stat.isFile())
            omissions.set(path, 'special');
        else if (!canRead(cwd, path))
            omissions.set(path, 'unreadable');
        else if (stat.size > LARGE)
            omissions.set(path, 'large');
    }
    if (repository && [...omissions.values()].includes('large')) {
        const tracked = await (0, run_js_1.gitFields)(['ls-files', '-z', '--', ':(exclude,attr:filter=lfs)', '.'], { cwd });
        for (const path of tracked)
            if (omissions.get(path) === 'large')
                omissions.delete(path);
    }
    return omissions;
}
async function markOf(shadow, path, omission) {
    const top = shadow.cwd;
    if (omission === 'special')
        return path;
    if (omission !== 'repository')
        return markOfFile(top, path);
    const cwd = (0, node_path_1.resolve)(top, (0, run_js_1.readable)(path));
    const changed = (0, changed_files_js_1.changedInNested)(shadow, cwd).catch(() => []);
    return [await (0, refs_js_1.headOf)(cwd), ...(await changed).map((file) => markOfFile(cwd, file))].join('\n');
}
function markOfFile(top, path) {
    const stat = (0, paths_js_1.statOf)(top, path);
    return `${path} ${stat?.size} ${stat?.mtimeMs}`;
}
function canRead(top, path) {
    try {
        (0, node_fs_1.accessSync)((0, paths_js_1.onDisk)(top, path), node_fs_1.constants.R_OK);
        return true;
    }
    catch {
        return false;
    }
}
