"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.afterRewind = afterRewind;
exports.withPlanMarked = withPlanMarked;
exports.markTasks = markTasks;
exports.reopenSetAside = reopenSetAside;
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const files_js_1 = require("../../base/files.js");
const text_js_1 = require("../../base/text.js");
const branch_js_1 = require("../../git/branch.js");
const diff_js_1 = require("../../git/diff.js");
const merge_trees_js_1 = require("../../git/merge-trees.js");
const refs_js_1 = require("../../git/refs.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const trees_js_1 = require("../../git/trees.js");
const claims_js_1 = require("../../loop/claims.js");
const plan_js_1 = require("../../loop/plan.js");
const tasks_js_1 = require("../../loop/tasks.js");
const mark_js_1 = require("../../plans/mark.js");
const read_js_1 = require("../../plans/read.js");
const rewind_js_1 = require("../../steps/rewind.js");
const items_js_1 = require("./items.js");
const outline_js_1 = require("./outline.js");
const read_js_2 = require("./read.js");
async function afterRewind(loop, { tasks, checkpoint }) {
    await markPlan(loop, tasks, checkpoint);
    return commitRewind(loop, tasks);
}
async function markPlan(loop, { undone, redone }, restored) {
    if ((0, read_js_2.tryPlanOf)(loop) instanceof errors_js_1.Refusal)
        return;
    const held = restored ? await (0, trees_js_1.pathsIn)((0, shadow_js_1.shadowOf)(loop), restored) : [];
    if (!(0, read_js_2.planPathsOf)(loop).some((path) => held.includes(path))) {
        markTasks(loop, undone, false);
        markTasks(loop, redone.filter(isDone), true);
    }
    (0, items_js_1.acceptItems)(loop, (0, read_js_2.planOf)(loop));
    (0, outline_js_1.refreshOutline)(loop, (0, read_js_2.planOf)(loop));
}
async function withPlanMarked(loop, shadow, tree, changes) {
    const [path = ''] = (0, read_js_2.planPathsOf)(loop);
    const entry = (await (0, trees_js_1.entriesOf)(shadow, tree)).get(path);
    const bytes = entry && (await (0, diff_js_1.readBlobs)(shadow, [entry.blob])).get(entry.blob);
    if (!entry || !bytes || !Buffer.from((0, files_js_1.decode)(bytes)).equals(bytes))
        return tree;
    const file = (0, node_path_1.resolve)(loop.folder, (0, read_js_2.planFileOf)(loop));
    const mark = (source, tasks, done) => markingsIn((0, read_js_1.parsePlan)(source, file), tasks, done).reduce((text, [id, marking]) => (0, mark_js_1.markTask)(text, file, id, marking), source);
    const marked = mark(mark((0, files_js_1.decode)(bytes), changes.undone, false), changes.redone.filter(isDone), true);
    return (0, trees_js_1.treeWith)(shadow, tree, [{ ...entry, blob: await (0, trees_js_1.storeBlob)(shadow, marked) }]);
}
async function commitRewind(loop, changes) {
    const head = (0, claims_js_1.commitsWork)(loop) ? await (0, refs_js_1.headOf)(loop.folder) : null;
    if (!head)
        return { leftOut: [] };
    const shadow = (0, shadow_js_1.writingToRepository)((0, shadow_js_1.shadowOf)(loop));
    const undone = await committedAmong(loop, changes.undone, head);
    const redone = await committedAmong(loop, changes.redone, head);
    const steps = [
        ...spansOf(undone)
            .reverse()
            .map(({ from, to }) => ({ from: to, to: from })),
        ...spansOf(redone),
    ];
    let tree = await (0, branch_js_1.treeOfCommit)(loop.folder, head);
    const conflicts = new Set();
    for (const step of steps) {
        const merged = await (0, merge_trees_js_1.applyChange)(shadow, step, tree);
        tree = merged.tree;
        for (const path of merged.conflicts)
            conflicts.add(path);
    }
    for (const path of (0, read_js_2.planPathsOf)(loop)) {
        if (conflicts.delete(path))
            tree = await withPlanMarked(loop, shadow, tree, { undone, redone });
    }
    const commit = await (0, rewind_js_1.commitTree)(loop, head, tree, revertMessage(loop, { undone, redone }));
    return { commit, leftOut: [...conflicts].map(run_js_1.readable) };
}
const isDone = ({ status }) => status === 'done';
async function committedAmong(loop, tasks, head) {
    const committed = [];
    for (const task of tasks) {
        const commit = (0, tasks_js_1.keptOf)(task).findLast((kept) => kept.commit)?.commit;
        if (commit && (await (0, branch_js_1.contains)(loop.folder, head, commit)))
            committed.push({ ...task, commit });
    }
    return committed;
}
const spansOf = (tasks) => (0, tasks_js_1.keptAmong)(tasks).flatMap(({ commit, parent = `${commit}^` }) => (commit ? { from: parent, to: commit } : []));
function revertMessage({ id }, { undone, redone }) {
    const [verb, named] = undone.length > 0 ? ['Revert', undone] : ['Reapply', redone];
    const subject = `${verb} "${(0, text_js_1.oneLine)((0, text_js_1.inert)(named.map(({ title }) => title).join('; ')), 60)}"`;
    const lines = [
        ...undone.map(({ id, commit }) => `This reverts task ${id}, commit ${commit}.`),
        ...redone.map(({ id, commit }) => `This reapplies task ${id}, commit ${commit}.`),
    ];
    return `${subject}\n\n${lines.join('\n')}\nRalph loop ${id}, rewound.\n`;
}
function markTasks(loop, tasks, done) {
    for (const [id, marking] of markingsIn((0, read_js_2.planOf)(loop), tasks, done))
        (0, mark_js_1.markTaskInFile)(loop.folder, (0, read_js_2.planFileOf)(loop), id, marking);
}
function markingsIn(plan, tasks, done) {
    const byTitle = (0, plan_js_1.pairUp)(plan.tasks.map(({ title }) => title), tasks.map(({ title }) => title));
    return tasks.flatMap(({ id, title, givenItems }, index) => {
        const atSamePlace = plan.tasks.find((task) => task.id === id && (task.hasOwnId || task.title.startsWith(title)));
        const found = atSamePlace ?? plan.tasks[byTitle[index] ?? -1];
        return found ? [[found.id, done ? true : { keep: givenItems }]] : [];
    });
}
function reopenSetAside(loop) {
    if ((0, read_js_2.tryPlanOf)(loop) instanceof errors_js_1.Refusal)
        return;
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const isHalfMarked = (task) => task.began > 0 && task.status !== 'done' && (task.marks?.count ?? 0) > (task.marked_before ?? 0);
    for (const { id, givenItems } of new Set([...(0, tasks_js_1.claimedTasks)(loop, tasks), ...tasks.filter(isHalfMarked)])) {
        (0, mark_js_1.markTaskInFile)(loop.folder, (0, read_js_2.planFileOf)(loop), id, { keep: givenItems });
    }
}
