"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planSetAside = planSetAside;
exports.planBringBack = planBringBack;
exports.makeMove = makeMove;
exports.closeMove = closeMove;
const platform_js_1 = require("../base/platform.js");
const text_js_1 = require("../base/text.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const diff_js_1 = require("../git/diff.js");
const merge_trees_js_1 = require("../git/merge-trees.js");
const persons_index_js_1 = require("../git/persons-index.js");
const refs_js_1 = require("../git/refs.js");
const restore_js_1 = require("../git/restore.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const take_back_js_1 = require("../git/take-back.js");
const loop_js_1 = require("../loop/loop.js");
const questions_js_1 = require("../loop/questions.js");
const tasks_js_1 = require("../loop/tasks.js");
const transitions_js_1 = require("../loop/transitions.js");
const driven_js_1 = require("../store/driven.js");
const journal_js_1 = require("../store/journal.js");
const good_js_1 = require("./good.js");
const look_js_1 = require("./look.js");
const persons_edits_js_1 = require("./persons-edits.js");
const whose_js_1 = require("./whose.js");
const MOST_NAMED = 40;
async function planSetAside(loop, { notice, task, question }, except) {
    const { move = null, notices = [] } = (await moveToGood(loop, except)) ?? {};
    const work = move && move.from !== move.to ? { from: move.to, to: move.from, name: move.name } : undefined;
    return (current) => {
        const moving = (0, transitions_js_1.withNotices)((0, loop_js_1.update)(current, { work: { step: move } }), [notice, ...notices]);
        if (!task)
            return moving;
        return (0, tasks_js_1.withTask)(question ? (0, questions_js_1.withQuestion)(moving, question, task) : moving, task, { work });
    };
}
async function planBringBack(loop, work, except) {
    const present = await (0, look_js_1.lookAt)(loop, true);
    if (!present)
        return undefined;
    await (0, persons_edits_js_1.takeInPersonsEdits)(loop, present);
    const { tree, conflicts } = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(loop), work, present.tree, except);
    const move = { kind: 'bring-back', name: `before-${loop.iteration + 1}`, from: present.tree, to: tree };
    (0, checkpoints_js_1.keepCheckpoint)(loop, move.name, move.from);
    return { move, conflicts: conflicts.map(run_js_1.readable) };
}
async function makeMove(loop, move) {
    const { blocked } = await (0, restore_js_1.restoreTree)(loop, move);
    const { hasStored } = new whose_js_1.Authors(loop);
    if (move.commits)
        await (0, take_back_js_1.takeBackCommits)(loop, move.name, move.commits, hasStored);
    if (move.kind === 'set-aside')
        await (0, persons_index_js_1.unstageSetAside)(loop, move, hasStored);
    return blocked.map(({ path }) => path);
}
async function closeMove(loop, move, { snapshot, plan, left, except }) {
    const { name, from, to } = move;
    const tree = snapshot?.tree ?? to;
    (0, journal_js_1.record)(loop, [{ type: 'move', iteration: loop.iteration, name, from, to, tree }]);
    const names = (0, text_js_1.firstFew)(left.map(run_js_1.readable), MOST_NAMED).join(', ');
    const notices = left.length > 0 ? [`Left as they are, so as not to lose them: ${names}`] : [];
    const withEdits = await (0, persons_edits_js_1.takeInLateEdits)(loop, move, tree, [...except, ...left]);
    return (0, driven_js_1.whileOwning)(loop, (now) => {
        const last = now.work.last && { ...now.work.last, snapshot, plan };
        const head = move.commits && snapshot?.head === move.commits.to ? move.commits.to : (now.work.sorted ?? snapshot)?.head;
        const moved = (0, good_js_1.withSorted)((0, loop_js_1.update)(now, { work: { step: null, last, said: undefined } }), {
            tree,
            head: head ?? null,
        });
        return (0, transitions_js_1.withNotices)(withEdits(moved), notices);
    });
}
async function moveToGood(found, except) {
    const present = await (0, look_js_1.lookAt)(found, true);
    const loop = await (0, persons_edits_js_1.takeInPersonsEdits)(found, present);
    const { good } = loop.work;
    if (!good || !present)
        return undefined;
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const { tree } = await (0, merge_trees_js_1.applyChange)(shadow, { from: present.tree, to: good.tree }, present.tree, except);
    const move = { kind: 'set-aside', name: `aside-${loop.iteration}`, from: present.tree, to: tree };
    (0, checkpoints_js_1.keepCheckpoint)(loop, move.name, move.from);
    const files = (await (0, diff_js_1.changesBetween)(shadow, move.from, move.to, false)).map(({ path }) => (0, run_js_1.readable)(path));
    const notices = [];
    if (files.length > 0) {
        const names = (0, text_js_1.firstFew)(files, MOST_NAMED).join(', ');
        notices.push(`Set aside: ${names}. To see that: ralph diff ${loop.id} ${move.name}`);
    }
    if (!good.head || !present.head || good.head === present.head)
        return { move, notices };
    if ((0, refs_js_1.checkedOut)(loop.folder) !== good.branch || !(await (0, take_back_js_1.canTakeBack)(loop.folder, good.head, present.head))) {
        return {
            move,
            notices: [...notices, 'Its commits stay, since they are pushed or on another branch. The files undo them.'],
        };
    }
    const kept = `The commits since ${good.head.slice(0, 7)} have left the branch. To get them back: git fetch ${platform_js_1.platform.quote((0, checkpoints_js_1.bundleOf)(loop, move.name))} HEAD`;
    return { move: { ...move, commits: { from: present.head, to: good.head } }, notices: [...notices, kept] };
}
