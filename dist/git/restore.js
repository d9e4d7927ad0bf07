"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planRestoration = planRestoration;
exports.restore = restore;
const node_fs_1 = require("node:fs");
const diff_js_1 = require("./diff.js");
const past_ignores_js_1 = require("./past-ignores.js");
const run_js_1 = require("./run.js");
const snapshot_js_1 = require("./snapshot.js");
const BATCH = 200;
async function planRestoration(shadow, present, target) {
    const all = await (0, diff_js_1.changesBetween)(shadow, present, target, false);
    const leaving = new Set(all.filter(({ status }) => status === 'D').map(({ path }) => path));
    if (all.some(({ path }) => (0, past_ignores_js_1.isIgnoreFile)(path)))
        for (const path of await (0, past_ignores_js_1.ignoredIn)(shadow, target, [...leaving]))
            leaving.delete(path);
    const clears = (path) => {
        const stat = (0, snapshot_js_1.statOf)(shadow.cwd, path);
        if (!stat?.isDirectory())
            return !stat || leaving.has(path);
        return (0, node_fs_1.readdirSync)((0, run_js_1.onDisk)(shadow.cwd, path), 'latin1').every((name) => clears(`${path}/${name}`));
    };
    const isBlocked = ({ status, path }) => {
        const obstacle = parentsOf(path).find((parent) => (0, snapshot_js_1.statOf)(shadow.cwd, parent)?.isDirectory() === false);
        return status === 'D' ? !leaving.has(path) : status === 'A' && !clears(obstacle ?? path);
    };
    return { changes: all.filter((change) => !isBlocked(change)), blocked: all.filter(isBlocked) };
}
async function restore(shadow, changes) {
    const { cwd } = shadow;
    for (const { path } of changes.filter(({ status }) => status === 'D')) {
        (0, node_fs_1.unlinkSync)((0, run_js_1.onDisk)(cwd, path));
        for (const parent of parentsOf(path).reverse()) {
            if ((0, node_fs_1.readdirSync)((0, run_js_1.onDisk)(cwd, parent)).length === 0)
                (0, node_fs_1.rmdirSync)((0, run_js_1.onDisk)(cwd, parent));
        }
    }
    const writes = changes.filter(({ status }) => status !== 'D');
    for (let at = 0; at < writes.length; at += BATCH) {
        const batch = writes.slice(at, at + BATCH);
        const blobs = await (0, diff_js_1.readBlobs)(shadow, batch.map(({ blob }) => blob));
        for (const change of batch)
            put(cwd, change, blobs.get(change.blob));
    }
}
function put(top, { path, mode }, content) {
    const [file, stat] = [(0, run_js_1.onDisk)(top, path), (0, snapshot_js_1.statOf)(top, path)];
    if (stat)
        clear(top, path);
    (0, node_fs_1.mkdirSync)((0, run_js_1.onDisk)(top, parentsOf(path).at(-1) ?? ''), { recursive: true });
    if (mode === '120000') {
        (0, node_fs_1.symlinkSync)(content, file);
        return;
    }
    const runs = mode === '100755';
    (0, node_fs_1.writeFileSync)(file, content, { mode: runs ? 0o777 : 0o666 });
    if (stat?.isFile())
        (0, node_fs_1.chmodSync)(file, (stat.mode & 0o666) | (runs ? (stat.mode & 0o444) >> 2 : 0));
}
function clear(top, path) {
    const isFolder = (0, snapshot_js_1.statOf)(top, path)?.isDirectory();
    for (const name of isFolder ? (0, node_fs_1.readdirSync)((0, run_js_1.onDisk)(top, path), 'latin1') : [])
        clear(top, `${path}/${name}`);
    (isFolder ? node_fs_1.rmdirSync : node_fs_1.unlinkSync)((0, run_js_1.onDisk)(top, path));
}
const parentsOf = (path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
