"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.saveWork = saveWork;
exports.checkOutTip = checkOutTip;
exports.putWorkBack = putWorkBack;
exports.tipOf = tipOf;
exports.isAtTip = isAtTip;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const manifest_js_1 = require("../git/manifest.js");
const merge_trees_js_1 = require("../git/merge-trees.js");
const refs_js_1 = require("../git/refs.js");
const restore_js_1 = require("../git/restore.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const worker_tree_js_1 = require("../git/worker-tree.js");
const transitions_js_1 = require("../loop/transitions.js");
const driven_js_1 = require("../store/driven.js");
const look_js_1 = require("./look.js");
async function saveWork(view, good, { tree }) {
    (0, checkpoints_js_1.keepCheckpoint)(view, `saved-${view.iteration}`, tree);
    return { from: good.tree, to: tree };
}
async function checkOutTip(view, known) {
    const { good } = view.work;
    if (good?.head) {
        const present = known ?? (await (0, look_js_1.lookAt)(view, false));
        if (present.tree !== good.tree)
            await (0, restore_js_1.restoreTree)(view, { from: present.tree, to: good.tree });
        if (present.head !== good.head)
            await (0, worker_tree_js_1.detachAt)(view, good.head);
    }
    await saveLargeEdits(view);
    await (0, worker_tree_js_1.checkOutCommit)(view, await tipOf(view));
}
async function putWorkBack(view, work, except) {
    if (work.from === work.to)
        return [];
    const shadow = (0, shadow_js_1.shadowOf)(view);
    const from = view.work.good.tree;
    const merged = await (0, merge_trees_js_1.markConflicts)(shadow, work, await (0, merge_trees_js_1.applyChange)(shadow, work, from, except));
    const { blocked } = await (0, restore_js_1.restoreTree)(view, { from, to: merged.tree });
    return [...merged.conflicts, ...blocked.map(({ path }) => path)].map(run_js_1.readable);
}
async function tipOf({ worker, parallel }) {
    const tip = await (0, refs_js_1.readRef)((0, locate_js_1.repositoryOf)(worker.home), parallel.branch);
    if (tip)
        return tip;
    throw new Error(`the branch ${parallel.branch} is gone`);
}
async function isAtTip(view) {
    const head = await (0, refs_js_1.readRef)((0, locate_js_1.repositoryOf)(view.folder), 'HEAD');
    return head === view.work.good?.head && head === (await tipOf(view));
}
async function saveLargeEdits(view) {
    const shadow = (0, shadow_js_1.shadowOf)(view);
    const large = ((0, manifest_js_1.readIndexManifest)(shadow)?.leftOut ?? []).filter(([, why]) => why === 'large').map(([path]) => path);
    if (large.length === 0)
        return;
    const [uncommitted, committed] = await Promise.all([
        (0, run_js_1.uncommittedIn)(shadow.cwd),
        (0, trees_js_1.entriesOf)(shadow, await (0, refs_js_1.headOf)(shadow.cwd)),
    ]);
    for (const path of large.filter((each) => uncommitted.includes(each) && committed.has(each))) {
        const copy = (0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(view).dir, `large-${view.iteration}`, (0, run_js_1.readable)(path));
        (0, node_fs_1.cpSync)((0, node_path_1.join)(shadow.cwd, (0, run_js_1.readable)(path)), copy);
        (0, driven_js_1.whileOwning)(view, (now) => (0, transitions_js_1.withNotices)(now, [`The agent's edit of ${(0, run_js_1.readable)(path)} is too large to land, and is kept as ${copy}`]));
    }
}
