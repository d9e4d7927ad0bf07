"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.takeInPersonsEdits = takeInPersonsEdits;
exports.takeInLateEdits = takeInLateEdits;
exports.takeInPersonsCommits = takeInPersonsCommits;
exports.isPersonsEdit = isPersonsEdit;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const diff_js_1 = require("../git/diff.js");
const merge_trees_js_1 = require("../git/merge-trees.js");
const paths_js_1 = require("../git/paths.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const driven_js_1 = require("../store/driven.js");
const good_js_1 = require("./good.js");
const look_js_1 = require("./look.js");
async function takeInPersonsEdits(loop, stoppedAt, mark) {
    const { good } = loop.work;
    const seen = (0, loop_js_1.latestSnapshot)(loop);
    const present = good && (await (0, look_js_1.peekAt)(loop, mark));
    if (!good || !seen || !present || (present.tree === seen.tree && present.head === seen.head))
        return loop;
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const since = await (0, diff_js_1.changesBetween)(shadow, seen.tree, present.tree, false);
    const agents = since.map(({ path }) => path).filter((path) => !isPersonsEdit(loop, path, stoppedAt));
    const edited = await (0, merge_trees_js_1.applyChange)(shadow, { from: seen.tree, to: present.tree }, good.tree, agents);
    const hasCommitted = present.head !== seen.head && isPersonsCommit(loop, stoppedAt);
    const tree = hasCommitted ? await withCommitted(shadow, edited.tree, seen, present) : edited.tree;
    await (0, checkpoints_js_1.keepCheckpoint)(loop, `good-${loop.iteration}`, tree);
    const content = [present, good].find((files) => files.tree === tree)?.content ?? tree;
    const takeIn = (now) => hasCommitted ? (0, good_js_1.withGood)(now, { ...present, tree, content }) : (0, good_js_1.withGoodTree)(now, { tree, content });
    const mixed = (0, text_js_1.firstFew)(edited.conflicts.map(run_js_1.readable), 10).join(', ');
    const notices = mixed
        ? [`Your edits to ${mixed} are mixed with the agent's unfinished work, so they are kept or set aside with it.`]
        : [];
    return (0, driven_js_1.whileOwning)(loop, (now) => (0, transitions_js_1.withNotices)(takeIn(now), notices));
}
async function takeInLateEdits(loop, move, present, except) {
    const { good } = loop.work;
    if (!good || present === move.to || loop.worker)
        return (same) => same;
    const { tree } = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(loop), { from: move.to, to: present }, good.tree, except);
    if (tree === good.tree)
        return (same) => same;
    await (0, checkpoints_js_1.keepCheckpoint)(loop, `${move.name}-good`, tree);
    return (now) => (0, good_js_1.withGoodTree)(now, { tree });
}
async function takeInPersonsCommits(view) {
    const { parallel } = view;
    const { tree, content, head } = view.work.good;
    let base = { tree, content, head: head, clean: true };
    if (parallel.base && parallel.landed) {
        const merged = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(view), { from: parallel.landed, to: head }, parallel.base.tree);
        base = { ...parallel.base, tree: merged.tree, content: merged.tree };
    }
    await (0, checkpoints_js_1.keepCheckpoint)(view, 'base', base.tree);
    return (0, driven_js_1.store)(view, { work: { base }, parallel: { ...parallel, landed: head } });
}
function isPersonsEdit(loop, path, stoppedAt) {
    return !(0, loop_js_1.isCutShort)(loop) || ((0, paths_js_1.statOf)((0, shadow_js_1.shadowOf)(loop).cwd, path)?.ctimeMs ?? 0) > stoppedAt;
}
function isPersonsCommit(loop, stoppedAt) {
    if (stoppedAt === Infinity)
        return false;
    const gitDir = (0, locate_js_1.repositoryOf)(loop.folder)?.gitDir;
    const log = gitDir && (0, node_fs_1.statSync)((0, node_path_1.join)(gitDir, 'logs', 'HEAD'), { throwIfNoEntry: false });
    return !(0, loop_js_1.isCutShort)(loop) || !log || log.mtimeMs > stoppedAt;
}
async function withCommitted(shadow, tree, seen, present) {
    if (!seen.head || !present.head)
        return tree;
    const committed = await pathsBetween(shadow, seen.head, present.head);
    const others = (await pathsBetween(shadow, tree, present.tree)).filter((path) => !committed.includes(path));
    return (await (0, merge_trees_js_1.applyChange)(shadow, { from: tree, to: present.tree }, tree, others)).tree;
}
const pathsBetween = async (shadow, from, to) => (await (0, diff_js_1.changesBetween)(shadow, from, to, false)).map(({ path }) => path);
