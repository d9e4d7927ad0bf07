"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.localChanges = localChanges;
exports.localPaths = localPaths;
exports.editsOf = editsOf;
exports.textsIn = textsIn;
const node_path_1 = require("node:path");
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
async function localChanges(place, from, to, renames) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const local = (path) => localPath(place, shadow, path);
    const changes = await (0, diff_js_1.changesBetween)(shadow, from, to, renames);
    return changes.map((change) => ({ ...change, local: local(change.path), localFrom: local(change.from) }));
}
async function localPaths(place, tree) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    return (await (0, trees_js_1.pathsIn)(shadow, tree)).map((path) => localPath(place, shadow, path));
}
async function editsOf(place, changes) {
    if (changes.length === 0)
        return [];
    const ids = changes.flatMap(({ blob, oldBlob }) => [blob, oldBlob]);
    const blobs = await (0, diff_js_1.readBlobs)((0, shadow_js_1.shadowOf)(place), ids);
    const side = (path, blob) => ({ path, text: textIn(blobs.get(blob)) });
    return changes.map((change) => ({
        before: change.status === 'A' ? undefined : side(change.localFrom, change.oldBlob),
        after: change.status === 'D' ? undefined : side(change.local, change.blob),
    }));
}
async function textsIn(place, tree, paths) {
    if (paths.length === 0)
        return new Map();
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const nameOf = (path) => `${tree}:${slashed((0, node_path_1.relative)(shadow.cwd, (0, node_path_1.join)(place.folder, path)))}`;
    const inside = paths.filter((path) => !nameOf(path).includes(':..'));
    const blobs = await (0, diff_js_1.readBlobs)(shadow, inside.map(nameOf));
    const texts = inside.map((path) => [path, textIn(blobs.get(nameOf(path)))]);
    return new Map(texts.filter(([, text]) => text && !text.includes('\0')));
}
const localPath = ({ folder }, { cwd }, path) => slashed((0, node_path_1.relative)(folder, (0, node_path_1.join)(cwd, (0, run_js_1.readable)(path))));
const slashed = (path) => path.replaceAll('\\', '/');
const textIn = (blob) => String(blob ?? '').replaceAll('\r\n', '\n');
