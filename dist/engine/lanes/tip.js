"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.moveToTip = moveToTip;
exports.withWorkSaved = withWorkSaved;
exports.withLastSeenWorkSaved = withLastSeenWorkSaved;
exports.finishMoveToTip = finishMoveToTip;
const test_files_js_1 = require("../../checks/test-files.js");
const diff_js_1 = require("../../git/diff.js");
const shadow_js_1 = require("../../git/shadow.js");
const protected_js_1 = require("../../guard/protected.js");
const loop_js_1 = require("../../loop/loop.js");
const good_js_1 = require("../../steps/good.js");
const persons_edits_js_1 = require("../../steps/persons-edits.js");
const worktree_js_1 = require("../../steps/worktree.js");
const driven_js_1 = require("../../store/driven.js");
const list_js_1 = require("../../work/list.js");
const outline_js_1 = require("../../work/plan/outline.js");
const worker_copy_js_1 = require("../../work/plan/worker-copy.js");
const end_iteration_js_1 = require("../end-iteration.js");
async function moveToTip(view, isLanding) {
    const present = await filesOf(view);
    return finishMoveToTip(await withWorkSaved(view, present), { isLanding, present });
}
async function withWorkSaved(view, present) {
    const { good } = view.work;
    if (view.worker.saved || !good)
        return view;
    const work = await (0, worktree_js_1.saveWork)(view, good, present ?? (await filesOf(view)));
    (0, worker_copy_js_1.savePlanEdits)(view);
    (0, list_js_1.workOf)(view).recordChanges?.(view);
    const marked = (0, outline_js_1.tasksOf)(view).some(({ key, marks }) => key === view.tasks.current && marks?.all);
    return (0, driven_js_1.store)(view, { worker: { saved: { work, plan: { marked } } } });
}
function withLastSeenWorkSaved(view) {
    const { good, step, last } = view.work;
    if (view.worker.saved)
        return view;
    const to = step && step.kind !== 'land' ? step.to : last?.snapshot?.tree;
    const hasWork = view.tasks.current !== null || view.worker.has_final_claim;
    return (0, driven_js_1.store)(view, { worker: { saved: hasWork && good && to ? { work: { from: good.tree, to } } : {} } });
}
async function finishMoveToTip(view, { isLanding, present } = {}) {
    const { saved } = view.worker;
    if (!saved)
        return view;
    const atTip = await beginAtTip(view, present);
    const based = isLanding || !atTip.parallel.landed ? await followPersonsCommits(atTip) : atTip;
    if (saved.plan)
        await (0, worker_copy_js_1.mergePlanEdits)(based, based, saved.plan.marked);
    const unmerged = saved.work ? await (0, worktree_js_1.putWorkBack)(based, saved.work, (0, list_js_1.ownFilesOf)(based)) : [];
    const conflicts = [...new Set([...view.worker.conflicts, ...unmerged])];
    const snapshot = saved.work ? await filesOf(based) : based.work.good;
    const { iteration, usage } = based;
    const last = { iteration, words: '', ...usage, ...based.work.last, snapshot };
    return (0, driven_js_1.store)(based, { worker: { saved: null, behind: false, conflicts }, work: { last } });
}
async function beginAtTip(view, present) {
    const { good } = view.work;
    await (0, worktree_js_1.checkOutTip)(view, present);
    (0, worker_copy_js_1.givePlan)((0, driven_js_1.wholeLoop)(view), view);
    const files = await filesOf(view, true);
    const outdated = view.worker.outdated || (good !== null && (await packagesDiffer(view, good, files)));
    return (0, driven_js_1.whileOwning)(view, (now) => (0, good_js_1.withGood)((0, loop_js_1.update)(now, { worker: { outdated } }), files));
}
async function followPersonsCommits(view) {
    if (view.work.good?.head === view.parallel.landed)
        return view;
    if (view.settings.protect.length > 0)
        (0, protected_js_1.protectFiles)(view);
    return (0, persons_edits_js_1.takeInPersonsCommits)(view);
}
async function packagesDiffer(view, before, after) {
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(view), before.tree, after.tree, false);
    return changes.some(({ path }) => (0, test_files_js_1.listsPackages)(path));
}
const filesOf = async (view, thorough = false) => (await (0, end_iteration_js_1.observe)(view, thorough)).snapshot;
