"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.omissionsAmong = omissionsAmong;
exports.markOf = markOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const paths_js_1 = require("./paths.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const LARGE = 10 * 2 ** 20;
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
async function markOf(top, path, omission) {
    if (omission === 'special')
        return path;
    if (omission !== 'repository')
        return markOfFile(top, path);
    const cwd = (0, node_path_1.join)(top, (0, run_js_1.readable)(path));
    const changed = (0, run_js_1.uncommittedIn)(cwd).catch(() => []);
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
