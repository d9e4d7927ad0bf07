"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.settingAside = settingAside;
exports.planBringBack = planBringBack;
exports.makeMove = makeMove;
const text_js_1 = require("../base/text.js");
const claim_js_1 = require("../gates/claim.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const diff_js_1 = require("../git/diff.js");
const merge_trees_js_1 = require("../git/merge-trees.js");
const refs_js_1 = require("../git/refs.js");
const restore_js_1 = require("../git/restore.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const take_back_js_1 = require("../git/take-back.js");
const loop_js_1 = require("../loop/loop.js");
const tasks_js_1 = require("../loop/tasks.js");
const transitions_js_1 = require("../loop/transitions.js");
const journal_js_1 = require("../store/journal.js");
const driver_js_1 = require("./driver.js");
const observe_js_1 = require("./observe.js");
const MOST_NAMED = 40;
async function settingAside(loop, { notice, task }) {
    const { move = null, notices = [] } = (await planSetAside(loop)) ?? {};
    const work = move && move.from !== move.to ? { from: move.to, to: move.from, name: move.name } : undefined;
    return (current) => {
        const moving = (0, transitions_js_1.withNotices)((0, loop_js_1.update)(current, { work: { move } }), notice ? [notice, ...notices] : []);
        return task ? (0, tasks_js_1.withTask)(moving, task, { work }) : moving;
    };
}
async function planSetAside(loop) {
    const { good } = loop.work;
    const present = await presentFiles(loop);
    if (!good || !present)
        return undefined;
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const { tree } = await (0, merge_trees_js_1.applyChange)(shadow, { from: present.tree, to: good.tree }, present.tree, (0, claim_js_1.planFilesOf)(loop));
    const move = { name: `aside-${loop.iteration}`, from: present.tree, to: tree };
    await keepEnds(loop, move);
    const files = (await (0, diff_js_1.changesBetween)(shadow, move.from, move.to, false)).map(({ path }) => (0, run_js_1.readable)(path));
    const notices = [];
    if (files.length > 0) {
        notices.push(`Set aside, with any edit of yours in them: ${(0, text_js_1.firstFew)(files, MOST_NAMED).join(', ')}. To see that: ralph diff ${loop.id} ${move.name}`);
    }
    if (good.head && present.head && good.head !== present.head) {
        if ((0, refs_js_1.checkedOut)(loop.folder) === good.branch && (await (0, take_back_js_1.canTakeBack)(loop.folder, good.head, present.head))) {
            move.commits = { from: present.head, to: good.head };
            notices.push(`The commits since ${good.head.slice(0, 7)} have left the branch, and are kept as ${(0, take_back_js_1.commitsRefOf)(loop, move.name)}.`);
        }
        else
            notices.push('Its commits stay, since they are pushed or on another branch. The files undo them.');
    }
    return { move, notices };
}
async function planBringBack(loop, work) {
    const present = await presentFiles(loop);
    if (!present)
        return { conflicts: [] };
    const { tree, conflicts } = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(loop), work, present.tree, (0, claim_js_1.planFilesOf)(loop));
    const move = { name: `before-${loop.iteration + 1}`, from: present.tree, to: tree, isReturn: true };
    await keepEnds(loop, move);
    return { move, conflicts: conflicts.map(run_js_1.readable) };
}
async function makeMove(loop) {
    const { move } = loop.work;
    if (!move)
        return loop;
    const { blocked } = await (0, restore_js_1.restoreTree)(loop, move);
    if (move.commits)
        await (0, take_back_js_1.takeBackCommits)(loop, move.name, move.commits);
    if (!move.isReturn)
        await (0, take_back_js_1.unstageRestored)(loop, move);
    (0, claim_js_1.worklistOf)(loop)?.afterMove?.(loop);
    const { snapshot, plan } = await (0, observe_js_1.observe)(loop, true);
    const tree = snapshot?.tree ?? move.to;
    (0, journal_js_1.record)(loop, [{ type: 'move', iteration: loop.iteration, name: move.name, from: move.from, to: move.to, tree }]);
    const left = blocked.map(({ path }) => (0, run_js_1.readable)(path));
    const notices = left.length > 0 ? [`Left as they are, so as not to lose them: ${(0, text_js_1.firstFew)(left, MOST_NAMED).join(', ')}`] : [];
    const good = await withLateEdits(loop, move, tree, blocked.map(({ path }) => path));
    return (0, driver_js_1.whileOwning)(loop, (now) => {
        const last = now.work.last && { ...now.work.last, snapshot, plan };
        return (0, transitions_js_1.withNotices)((0, loop_js_1.update)(now, { work: { move: null, last, good } }), notices);
    });
}
async function withLateEdits(loop, move, present, unmoved) {
    const { good } = loop.work;
    if (!good || present === move.to || loop.worker)
        return good;
    const except = [...(0, claim_js_1.planFilesOf)(loop), ...unmoved];
    const { tree } = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(loop), { from: move.to, to: present }, good.tree, except);
    if (tree === good.tree)
        return good;
    await (0, checkpoints_js_1.keepCheckpoint)(loop, `${move.name}-good`, tree);
    return { ...good, tree, content: tree };
}
const presentFiles = async (loop) => (await (0, observe_js_1.observe)(loop, true)).snapshot;
async function keepEnds(loop, { name, from, to }) {
    await (0, checkpoints_js_1.keepCheckpoint)(loop, name, from);
    await (0, checkpoints_js_1.keepCheckpoint)(loop, `${name}-to`, to);
}
