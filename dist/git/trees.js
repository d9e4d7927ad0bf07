"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.outsideSnapshot = exports.pathsIn = exports.checkOut = exports.storeBlob = exports.treeWith = void 0;
exports.lendHistory = lendHistory;
exports.treeMentions = treeMentions;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const run_js_1 = require("./run.js");
const treeWith = (shadow, tree, entries) => withIndexOf(shadow, tree, async (scratch) => {
    const input = (0, run_js_1.pathInput)(entries.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}`));
    await (0, run_js_1.git)(['update-index', '--replace', '-z', '--index-info'], { ...scratch, input });
    return (0, run_js_1.git)(['write-tree', '--missing-ok'], scratch);
});
exports.treeWith = treeWith;
const storeBlob = (shadow, text) => (0, run_js_1.git)(['hash-object', '-w', '--stdin'], { ...shadow, input: text });
exports.storeBlob = storeBlob;
const checkOut = (shadow, tree, folder) => withIndexOf(shadow, tree, ({ env }) => (0, run_js_1.git)(['checkout-index', '--all'], { cwd: folder, env: { ...env, GIT_WORK_TREE: folder } }));
exports.checkOut = checkOut;
const pathsIn = (shadow, tree) => (0, run_js_1.gitFields)(['ls-tree', '-r', '-z', '--name-only', '--end-of-options', tree], shadow);
exports.pathsIn = pathsIn;
const outsideSnapshot = (shadow) => (0, run_js_1.gitFields)(['ls-files', '-z', '--others', '--directory'], shadow);
exports.outsideSnapshot = outsideSnapshot;
async function lendHistory({ repository }, head, folder) {
    if (!repository || !head)
        return;
    const format = head.length > 40 ? ['--object-format=sha256'] : [];
    await (0, run_js_1.git)(['init', '--quiet', '--template=', ...format], { cwd: folder });
    (0, node_fs_1.mkdirSync)((0, node_path_1.join)(folder, '.git/objects/info'), { recursive: true });
    (0, node_fs_1.writeFileSync)((0, node_path_1.join)(folder, '.git/objects/info/alternates'), (0, node_path_1.join)(repository.commonDir, 'objects'));
    (0, node_fs_1.writeFileSync)((0, node_path_1.join)(folder, '.git/HEAD'), `${head}\n`);
    await (0, run_js_1.tryGit)(['read-tree', 'HEAD'], { cwd: folder });
}
async function treeMentions(shadow, tree, text) {
    const { code } = await (0, run_js_1.tryGit)(['grep', '--quiet', '--fixed-strings', '-e', text, tree, '--'], shadow);
    return code === 0;
}
async function withIndexOf(shadow, tree, work) {
    const index = `${shadow.env.GIT_INDEX_FILE}.${(0, node_crypto_1.randomUUID)()}`;
    const scratch = { ...shadow, env: { ...shadow.env, GIT_INDEX_FILE: index } };
    try {
        await (0, run_js_1.git)(['read-tree', '--end-of-options', tree], scratch);
        return await work(scratch);
    }
    finally {
        (0, files_js_1.removeFile)(index);
    }
}
