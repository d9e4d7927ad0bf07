"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.indexInfo = void 0;
exports.applyChange = applyChange;
exports.mergeFile = mergeFile;
const node_fs_1 = require("node:fs");
const files_js_1 = require("../base/files.js");
const diff_js_1 = require("./diff.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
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
    return { tree: await withEntries(shadow, onto, entries), conflicts };
}
async function mergeFile(shadow, own, other, sides) {
    const { path, oldBlob, oldMode } = own;
    const mode = own.mode === oldMode ? other.mode : own.mode;
    if (own.blob === other.blob)
        return { path, mode, blob: own.blob };
    const modes = sides && own.status === 'A' ? [own.mode, other.mode] : [oldMode, own.mode, other.mode];
    if (!modes.every((each) => each.startsWith('100')))
        return undefined;
    const versions = [other.blob, oldBlob, own.blob];
    const blobs = await (0, diff_js_1.readBlobs)(shadow, versions);
    const files = versions.map((id) => {
        const file = (0, shadow_js_1.scratchFileOf)(shadow);
        (0, node_fs_1.writeFileSync)(file, blobs.get(id));
        return file;
    });
    try {
        const labels = sides?.flatMap((side) => ['-L', side]) ?? [];
        const { code, stdout } = await (0, run_js_1.tryGit)(['merge-file', '--stdout', '--quiet', ...labels, ...files], shadow);
        if (code === null || code > (sides ? 127 : 0))
            return undefined;
        return { path, mode, blob: await (0, run_js_1.git)(['hash-object', '-w', '--stdin'], { ...shadow, input: stdout }) };
    }
    finally {
        files.forEach(files_js_1.removeFile);
    }
}
const indexInfo = (entries) => (0, run_js_1.pathInput)(entries.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}`));
exports.indexInfo = indexInfo;
async function withEntries(shadow, tree, entries) {
    if (entries.length === 0)
        return tree;
    const index = (0, shadow_js_1.scratchFileOf)(shadow);
    const how = { ...shadow, env: { ...shadow.env, GIT_INDEX_FILE: index } };
    try {
        await (0, run_js_1.git)(['read-tree', tree], how);
        await (0, run_js_1.git)(['update-index', '-z', '--index-info'], { ...how, input: (0, exports.indexInfo)(entries) });
        return await (0, run_js_1.git)(['write-tree'], how);
    }
    finally {
        (0, files_js_1.removeFile)(index);
    }
}
function folderClashes(others) {
    const files = new Set(others.filter(({ status }) => status !== 'D').map(({ path }) => path));
    const folders = new Set([...files].flatMap(foldersAbove));
    return ({ status, path }) => status === 'A' && (folders.has(path) || foldersAbove(path).some((each) => files.has(each)));
}
const foldersAbove = (path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
