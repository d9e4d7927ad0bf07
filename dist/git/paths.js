"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planFromTop = exports.isIgnoreFile = exports.obstacleAbove = exports.parentsOf = exports.onDisk = void 0;
exports.statOf = statOf;
exports.within = within;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const onDisk = (top, path) => Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, 'latin1')]);
exports.onDisk = onDisk;
function statOf(top, path) {
    try {
        return (0, node_fs_1.lstatSync)((0, exports.onDisk)(top, path));
    }
    catch {
        return undefined;
    }
}
const parentsOf = (path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
exports.parentsOf = parentsOf;
const obstacleAbove = (top, path) => (0, exports.parentsOf)(path).find((parent) => statOf(top, parent)?.isDirectory() === false);
exports.obstacleAbove = obstacleAbove;
function within(paths) {
    const roots = new Set(paths.map((path) => path.replace(/\/$/, '')));
    return (path) => roots.has(path) || (0, exports.parentsOf)(path).some((parent) => roots.has(parent));
}
const isIgnoreFile = (path) => node_path_1.posix.basename(path) === '.gitignore';
exports.isIgnoreFile = isIgnoreFile;
const planFromTop = ({ folder, settings }) => (0, node_path_1.relative)((0, locate_js_1.treeOf)(folder), (0, node_path_1.resolve)(folder, settings.plan ?? '')).replaceAll('\\', '/');
exports.planFromTop = planFromTop;
