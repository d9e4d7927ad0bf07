"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.takeInPersonsEdits = takeInPersonsEdits;
const text_js_1 = require("../base/text.js");
const driver_js_1 = require("../engine/driver.js");
const observe_js_1 = require("../engine/observe.js");
const keep_js_1 = require("../gates/keep.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const diff_js_1 = require("../git/diff.js");
const merge_trees_js_1 = require("../git/merge-trees.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const persons_edits_js_1 = require("./persons-edits.js");
async function takeInPersonsEdits(loop, stoppedAt) {
    const { good } = loop.work;
    const seen = (0, loop_js_1.latestSnapshot)(loop);
    const present = good && (await (0, observe_js_1.peek)(loop));
    if (!good || !seen || !present || (present.tree === seen.tree && present.head === seen.head))
        return loop;
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const since = await (0, diff_js_1.changesBetween)(shadow, seen.tree, present.tree, false);
    const agents = since.map(({ path }) => path).filter((path) => !(0, persons_edits_js_1.isPersonsEdit)(loop, path, stoppedAt));
    const edited = await (0, merge_trees_js_1.applyChange)(shadow, { from: seen.tree, to: present.tree }, good.tree, agents);
    const hasCommitted = present.head !== seen.head && (0, persons_edits_js_1.isPersonsCommit)(loop, stoppedAt);
    const tree = hasCommitted ? await withCommitted(shadow, edited.tree, seen, present) : edited.tree;
    await (0, checkpoints_js_1.keepCheckpoint)(loop, `good-${loop.iteration}`, tree);
    const content = [present, good].find((files) => files.tree === tree)?.content ?? tree;
    const next = hasCommitted ? (0, keep_js_1.goodFiles)(loop, { ...present, tree, content }) : { ...good, tree, content };
    const mixed = (0, text_js_1.firstFew)(edited.conflicts.map(run_js_1.readable), 10).join(', ');
    const notices = mixed
        ? [`Your edits to ${mixed} are mixed with the agent's unfinished work, so they are kept or set aside with it.`]
        : [];
    return (0, driver_js_1.whileOwning)(loop, (now) => (0, transitions_js_1.withNotices)((0, loop_js_1.update)(now, { work: { good: next } }), notices));
}
async function withCommitted(shadow, tree, seen, present) {
    if (!seen.head || !present.head)
        return tree;
    const committed = await pathsBetween(shadow, seen.head, present.head);
    const others = (await pathsBetween(shadow, tree, present.tree)).filter((path) => !committed.includes(path));
    return (await (0, merge_trees_js_1.applyChange)(shadow, { from: tree, to: present.tree }, tree, others)).tree;
}
const pathsBetween = async (shadow, from, to) => (await (0, diff_js_1.changesBetween)(shadow, from, to, false)).map(({ path }) => path);
