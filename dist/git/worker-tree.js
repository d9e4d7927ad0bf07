"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasWorktree = exports.topOf = void 0;
exports.workerPaths = workerPaths;
exports.addWorkerTree = addWorkerTree;
exports.removeWorkerTree = removeWorkerTree;
exports.removeAllWorkerTrees = removeAllWorkerTrees;
exports.checkOutCommit = checkOutCommit;
exports.detachAt = detachAt;
exports.removeWorkerLocks = removeWorkerLocks;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const values_js_1 = require("../loop/values.js");
const run_js_1 = require("./run.js");
const worktree_js_1 = require("./worktree.js");
function workerPaths({ id, folder }, number) {
    const home = (0, locate_js_1.treeOf)(folder);
    const top = (0, node_path_1.join)((0, node_path_1.dirname)(home), `${(0, node_path_1.basename)(home)}-ralph-${id}-${number}`);
    return { top: (0, node_path_1.relative)(folder, top), folder: (0, node_path_1.relative)(folder, (0, node_path_1.join)(top, (0, node_path_1.relative)(home, folder))) };
}
const topOf = ({ worker }) => (0, node_path_1.resolve)(worker.home, worker.top);
exports.topOf = topOf;
const hasWorktree = (place) => (0, locate_js_1.repositoryOf)(place.folder)?.top === (0, exports.topOf)(place);
exports.hasWorktree = hasWorktree;
async function addWorkerTree(place, commit, hooks) {
    if ((0, node_fs_1.existsSync)((0, exports.topOf)(place)))
        await removeWorkerTree(place);
    await (0, worktree_js_1.gitWorktreeAdd)(['--force', '--force', '--detach'], (0, exports.topOf)(place), commit, { cwd: place.worker.home, hooks });
    (0, node_fs_1.mkdirSync)(place.folder, { recursive: true });
}
async function removeWorkerTree(place) {
    (0, node_fs_1.rmSync)((0, exports.topOf)(place), { recursive: true, force: true, maxRetries: 3 });
    await (0, run_js_1.tryGit)(['worktree', 'remove', '--force', '--force', (0, exports.topOf)(place)], { cwd: place.worker.home });
}
async function removeAllWorkerTrees(loop) {
    for (let number = 1; number <= values_js_1.MOST_WORKERS; number++) {
        const place = { ...loop, worker: { number, home: loop.folder, ...workerPaths(loop, number) } };
        if ((0, node_fs_1.existsSync)((0, exports.topOf)(place)))
            await removeWorkerTree(place);
    }
}
async function checkOutCommit(place, commit) {
    await (0, run_js_1.git)(['checkout', '--quiet', '--force', '--detach', commit], { cwd: (0, exports.topOf)(place) });
    (0, node_fs_1.mkdirSync)(place.folder, { recursive: true });
}
async function detachAt(place, commit) {
    await (0, run_js_1.git)(['update-ref', '--no-deref', 'HEAD', commit], { cwd: (0, exports.topOf)(place) });
    await (0, run_js_1.git)(['reset', '--quiet'], { cwd: (0, exports.topOf)(place) });
}
function removeWorkerLocks(place) {
    if (!(0, exports.hasWorktree)(place))
        return;
    const { gitDir } = (0, locate_js_1.repositoryOf)(place.folder);
    for (const name of ['index.lock', 'HEAD.lock'])
        (0, files_js_1.removeFile)((0, node_path_1.join)(gitDir, name));
}
