"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withNewIndex = exports.withIndexCopy = exports.dropFiles = exports.addFiles = exports.SUBMODULE = void 0;
exports.withScratchIndex = withScratchIndex;
exports.setEntries = setEntries;
const node_fs_1 = require("node:fs");
const files_js_1 = require("../base/files.js");
const manifest_js_1 = require("./manifest.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
exports.SUBMODULE = '160000';
async function withScratchIndex(shadow, how, work) {
    const file = (0, shadow_js_1.scratchFileOf)(shadow);
    (0, files_js_1.removeFile)(file);
    try {
        return await work({ cwd: how.cwd, env: { ...how.env, GIT_INDEX_FILE: file } }, file);
    }
    finally {
        (0, files_js_1.removeFile)(file);
    }
}
function setEntries(entries, index) {
    const lines = entries.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}`);
    return updateIndex(['--index-info'], lines, index);
}
const addFiles = (paths, index) => updateIndex(['--add', '--remove', '--replace', '--stdin'], paths, index);
exports.addFiles = addFiles;
const dropFiles = (paths, index) => updateIndex(['--force-remove', '--stdin'], paths, index);
exports.dropFiles = dropFiles;
async function updateIndex(flags, lines, index) {
    if (lines.length > 0)
        await (0, run_js_1.git)(['update-index', '-z', ...flags], { ...index, input: (0, run_js_1.pathInput)(lines) });
}
const withIndexCopy = (shadow, work) => withSideIndex(shadow, (copy) => {
    const stat = (0, node_fs_1.statSync)(shadow.env.GIT_INDEX_FILE, { throwIfNoEntry: false });
    if (stat && (0, node_fs_1.existsSync)((0, manifest_js_1.indexManifestOf)(shadow))) {
        (0, node_fs_1.copyFileSync)(shadow.env.GIT_INDEX_FILE, copy.env.GIT_INDEX_FILE);
        (0, node_fs_1.copyFileSync)((0, manifest_js_1.indexManifestOf)(shadow), (0, manifest_js_1.indexManifestOf)(copy));
        (0, node_fs_1.utimesSync)(copy.env.GIT_INDEX_FILE, stat.atime, stat.mtime);
    }
    return work(copy);
});
exports.withIndexCopy = withIndexCopy;
const withNewIndex = (shadow, work) => withSideIndex(shadow, async (side) => {
    const result = await work(side);
    (0, node_fs_1.renameSync)(side.env.GIT_INDEX_FILE, shadow.env.GIT_INDEX_FILE);
    (0, node_fs_1.renameSync)((0, manifest_js_1.indexManifestOf)(side), (0, manifest_js_1.indexManifestOf)(shadow));
    return result;
});
exports.withNewIndex = withNewIndex;
async function withSideIndex(shadow, work) {
    const side = { ...shadow, env: { ...shadow.env, GIT_INDEX_FILE: (0, shadow_js_1.scratchFileOf)(shadow) } };
    const clear = () => [side.env.GIT_INDEX_FILE, (0, manifest_js_1.indexManifestOf)(side)].forEach(files_js_1.removeFile);
    clear();
    try {
        return await work(side);
    }
    finally {
        clear();
    }
}
