"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.outsideSnapshot = exports.pathsIn = exports.checkOut = exports.storeBlob = void 0;
exports.treeWith = treeWith;
exports.linkRepository = linkRepository;
exports.treeMentions = treeMentions;
exports.entriesOf = entriesOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const index_file_js_1 = require("./index-file.js");
const run_js_1 = require("./run.js");
async function treeWith(shadow, tree, entries) {
    if (entries.length === 0)
        return tree;
    return withIndexOf(shadow, tree, async (index) => {
        await (0, index_file_js_1.setEntries)(entries, index);
        return (0, run_js_1.git)(['write-tree'], index);
    });
}
const storeBlob = (shadow, input) => (0, run_js_1.git)(['hash-object', '-w', '--stdin'], { ...shadow, input });
exports.storeBlob = storeBlob;
const checkOut = (shadow, tree, folder) => withIndexOf(shadow, tree, ({ env }) => (0, run_js_1.git)(['checkout-index', '--all'], { cwd: folder, env: { ...env, GIT_WORK_TREE: folder } }));
exports.checkOut = checkOut;
const pathsIn = (shadow, tree) => (0, run_js_1.gitFields)(['ls-tree', '-r', '-z', '--name-only', '--end-of-options', tree], shadow);
exports.pathsIn = pathsIn;
const outsideSnapshot = (shadow) => (0, run_js_1.gitFields)(['ls-files', '-z', '--others', '--directory'], shadow);
exports.outsideSnapshot = outsideSnapshot;
async function linkRepository({ repository }, head, folder) {
    if (!repository || !head)
        return;
    const env = { GIT_DEFAULT_HASH: head.length > 40 ? 'sha256' : 'sha1', GIT_DEFAULT_REF_FORMAT: 'files' };
    await (0, run_js_1.git)(['init', '--quiet', '--template='], { cwd: folder, env });
    const names = ['refs/heads', 'refs/remotes', 'refs/tags'];
    const refs = await (0, run_js_1.gitBytes)(['for-each-ref', '--format=%(objectname) %(refname)', ...names], { cwd: repository.top });
    const files = {
        'objects/info/alternates': (0, node_path_1.join)(repository.commonDir, 'objects'),
        HEAD: `${head}\n`,
        'packed-refs': refs,
        shallow: (0, locate_js_1.textOf)((0, node_path_1.join)(repository.commonDir, 'shallow')),
    };
    (0, node_fs_1.mkdirSync)((0, node_path_1.join)(folder, '.git/objects/info'), { recursive: true });
    for (const [name, content] of Object.entries(files)) {
        if (content.length > 0)
            (0, node_fs_1.writeFileSync)((0, node_path_1.join)(folder, '.git', name), content);
    }
    await (0, run_js_1.tryGit)(['read-tree', 'HEAD'], { cwd: folder });
}
async function treeMentions(shadow, tree, text) {
    const { code } = await (0, run_js_1.tryGit)(['grep', '--quiet', '--fixed-strings', '-f', '-', tree, '--'], {
        ...shadow,
        input: text,
    });
    return code === 0;
}
function withIndexOf(shadow, tree, work) {
    return (0, index_file_js_1.withScratchIndex)(shadow, shadow, async (index) => {
        await (0, run_js_1.git)(['read-tree', '--end-of-options', tree], index);
        return work(index);
    });
}
async function entriesOf(how, tree) {
    const lines = tree ? await (0, run_js_1.gitFields)(['ls-tree', '-r', '-z', '--full-tree', tree], how) : [];
    const entries = lines.map((line) => {
        const [mode = '', , blob = ''] = line.split(/[ \t]/);
        return { mode, blob, path: line.slice(line.indexOf('\t') + 1) };
    });
    return new Map(entries.map((entry) => [entry.path, entry]));
}
