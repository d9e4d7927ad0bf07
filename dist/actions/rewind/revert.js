"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitGainsAsOf = commitGainsAsOf;
exports.commitRewind = commitRewind;
const text_js_1 = require("../../base/text.js");
const claim_js_1 = require("../../gates/claim.js");
const list_js_1 = require("../../gates/list.js");
const branch_js_1 = require("../../git/branch.js");
const merge_trees_js_1 = require("../../git/merge-trees.js");
const move_forward_js_1 = require("../../git/move-forward.js");
const new_commit_js_1 = require("../../git/new-commit.js");
const refs_js_1 = require("../../git/refs.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const tasks_js_1 = require("./tasks.js");
async function commitGainsAsOf(loop, earlier) {
    const isOnBranch = (0, refs_js_1.checkedOut)(loop.folder) === loop.work.good?.branch;
    const head = (0, list_js_1.commitsSteps)(loop.settings, loop) && isOnBranch ? await (0, refs_js_1.headOf)(loop.folder) : null;
    if (!head || !earlier || !(await (0, branch_js_1.contains)(loop.folder, head, earlier)))
        return { leftOut: [] };
    const tree = await (0, branch_js_1.treeOfCommit)(loop.folder, earlier);
    if (tree === (await (0, branch_js_1.treeOfCommit)(loop.folder, head)))
        return { leftOut: [] };
    const message = `Go back to the files of ${earlier.slice(0, 7)}\n\nRalph loop ${loop.id}, rewound.\n`;
    const commit = await (0, new_commit_js_1.newCommit)(loop.folder, tree, [head], message);
    await (0, move_forward_js_1.moveBranch)(loop, { from: head, to: commit });
    return { commit, leftOut: [] };
}
async function commitRewind(loop, changes) {
    const head = loop.settings.plan && (0, list_js_1.commitsSteps)(loop.settings, loop) ? await (0, refs_js_1.headOf)(loop.folder) : null;
    if (!head)
        return { leftOut: [] };
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const undone = await committedAmong(loop, changes.undone, head);
    const redone = await committedAmong(loop, changes.redone, head);
    const steps = [
        ...spansOf(undone)
            .reverse()
            .map(({ from, to }) => ({ from: to, to: from })),
        ...spansOf(redone),
    ];
    const before = await (0, branch_js_1.treeOfCommit)(loop.folder, head);
    let tree = before;
    const conflicts = new Set();
    for (const step of steps) {
        const merged = await (0, merge_trees_js_1.applyChange)(shadow, step, tree);
        tree = merged.tree;
        for (const path of merged.conflicts)
            conflicts.add(path);
    }
    for (const path of (0, claim_js_1.planFilesOf)(loop)) {
        if (conflicts.delete(path))
            tree = await (0, tasks_js_1.withPlanMarked)(loop, tree, path, { undone, redone });
    }
    const leftOut = [...conflicts].map(run_js_1.readable);
    if (tree === before)
        return { leftOut };
    const commit = await (0, new_commit_js_1.newCommit)(loop.folder, tree, [head], messageOf(loop, { undone, redone }));
    await (0, move_forward_js_1.moveBranch)(loop, { from: head, to: commit });
    return { commit, leftOut };
}
async function committedAmong(loop, tasks, head) {
    const committed = [];
    for (const task of tasks)
        if (task.commit && (await (0, branch_js_1.contains)(loop.folder, head, task.commit)))
            committed.push(task);
    return committed.sort((a, b) => (a.finished ?? 0) - (b.finished ?? 0));
}
function spansOf(tasks) {
    const spans = new Map(tasks.map(({ commit = '', parent = `${commit}^` }) => [commit, parent]));
    return [...spans].map(([to, from]) => ({ from, to }));
}
function messageOf({ id }, { undone, redone }) {
    const [verb, named] = undone.length > 0 ? ['Revert', undone] : ['Reapply', redone];
    const subject = `${verb} "${(0, text_js_1.oneLine)((0, text_js_1.inert)(named.map(({ title }) => title).join('; ')), 60)}"`;
    const lines = [
        ...undone.map(({ id, commit }) => `This reverts task ${id}, commit ${commit}.`),
        ...redone.map(({ id, commit }) => `This reapplies task ${id}, commit ${commit}.`),
    ];
    return `${subject}\n\n${lines.join('\n')}\nRalph loop ${id}, rewound.\n`;
}
