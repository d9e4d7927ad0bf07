"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.applyChange = applyChange;
exports.mergeFile = mergeFile;
exports.markConflicts = markConflicts;
exports.filesWithMarkers = filesWithMarkers;
const node_fs_1 = require("node:fs");
const files_js_1 = require("../base/files.js");
const diff_js_1 = require("./diff.js");
const manifest_js_1 = require("./manifest.js");
const paths_js_1 = require("./paths.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
const trees_js_1 = require("./trees.js");
async function applyChange(shadow, change, onto, except = []) {
    const [wanted, others] = await Promise.all([
        (0, diff_js_1.changesBetween)(shadow, change.from, change.to, false),
        (0, diff_js_1.changesBetween)(shadow, change.from, onto, false),
    ]);
    const changedSince = new Map(others.map((other) => [other.path, other]));
    const clashes = folderClashes(others);
    const entries = [];
    const conflicts = [];
    for (const own of wanted.filter(({ path }) => !except.includes(path))) {
        const other = changedSince.get(own.path);
        const merged = other ? await mergeFile(shadow, own, other) : own;
        if (merged && !clashes(own))
            entries.push(merged);
        else
            conflicts.push(own.path);
    }
    const tree = await (0, trees_js_1.treeWith)(shadow, onto, entries);
    (0, manifest_js_1.inheritManifest)(shadow, tree, [change.to, onto]);
    return { tree, conflicts };
}
async function mergeFile(shadow, own, other, sides) {
    const { path, oldBlob, oldMode } = own;
    const mode = own.mode === oldMode ? other.mode : own.mode;
    if (own.blob === other.blob)
        return { path, mode, blob: own.blob };
    const blobs = await (0, diff_js_1.readBlobs)(shadow, [other.blob, oldBlob, own.blob]);
    const versions = withLineEndsOfFirst([other.blob, oldBlob, own.blob].map((id) => blobs.get(id)));
    if (own.status === 'D' && other.mode === oldMode && versions[0]?.equals(versions[1]))
        return own;
    const modes = sides && own.status === 'A' ? [own.mode, other.mode] : [oldMode, own.mode, other.mode];
    if (!modes.every((each) => each.startsWith('100')))
        return undefined;
    const files = versions.map((bytes) => {
        const file = (0, shadow_js_1.scratchFileOf)(shadow);
        (0, node_fs_1.writeFileSync)(file, bytes);
        return file;
    });
    try {
        const labels = sides?.flatMap((side) => ['-L', side]) ?? [];
        const { code, stdout } = await (0, run_js_1.tryGit)(['merge-file', '--stdout', '--quiet', ...labels, ...files], shadow);
        if (code === null || code > (sides ? 127 : 0))
            return undefined;
        return { path, mode, blob: await (0, trees_js_1.storeBlob)(shadow, stdout) };
    }
    finally {
        files.forEach(files_js_1.removeFile);
    }
}
function withLineEndsOfFirst(versions) {
    const [first, old] = versions;
    if (versions.some((bytes) => bytes.includes(0)) || first?.includes('\r\n') === old?.includes('\r\n'))
        return versions;
    const end = first?.includes('\r\n') ? '\r\n' : '\n';
    return versions.map((bytes, at) => at === 0 ? bytes : Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, end), 'latin1'));
}
function folderClashes(others) {
    const files = new Set(others.filter(({ status }) => status !== 'D').map(({ path }) => path));
    const folders = new Set([...files].flatMap(paths_js_1.parentsOf));
    return ({ status, path }) => status === 'A' && (folders.has(path) || (0, paths_js_1.parentsOf)(path).some((each) => files.has(each)));
}
const SIDES = ['what has landed', 'before your task', 'your task'];
async function markConflicts(shadow, change, merged) {
    if (merged.conflicts.length === 0)
        return merged;
    const wanted = await (0, diff_js_1.changesBetween)(shadow, change.from, change.to, false);
    const others = await (0, diff_js_1.changesBetween)(shadow, change.from, merged.tree, false);
    const entries = [];
    const conflicts = [];
    for (const path of merged.conflicts) {
        const [own, other] = [wanted, others].map((changes) => changes.find((each) => each.path === path));
        const marked = own && other && (await mergeFile(shadow, own, other, SIDES));
        if (marked)
            entries.push(marked);
        else
            conflicts.push(path);
    }
    return { tree: await (0, trees_js_1.treeWith)(shadow, merged.tree, entries), conflicts };
}
function filesWithMarkers(shadow, { from, to }) {
    const marker = `^(<{7} ${SIDES[0]}|>{7} ${SIDES[2]})`;
    return (0, run_js_1.gitFields)(['diff-tree', '-r', '-z', '--name-only', '--diff-filter=AM', `-G${marker}`, from, to], shadow);
}
