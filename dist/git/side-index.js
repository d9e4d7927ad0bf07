"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withNewIndex = exports.withIndexCopy = void 0;
const node_fs_1 = require("node:fs");
const files_js_1 = require("../base/files.js");
const manifest_js_1 = require("./manifest.js");
const shadow_js_1 = require("./shadow.js");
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
