"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tipOf = tipOf;
exports.carryToTip = carryToTip;
exports.liftWork = liftWork;
exports.liftLastSeenWork = liftLastSeenWork;
exports.finishCarry = finishCarry;
const locate_js_1 = require("../../base/locate.js");
const claim_js_1 = require("../../gates/claim.js");
const keep_js_1 = require("../../gates/keep.js");
const plan_copy_js_1 = require("../../gates/parallel/plan-copy.js");
const outline_js_1 = require("../../gates/plan/outline.js");
const checkpoints_js_1 = require("../../git/checkpoints.js");
const conflict_markers_js_1 = require("../../git/conflict-markers.js");
const diff_js_1 = require("../../git/diff.js");
const merge_trees_js_1 = require("../../git/merge-trees.js");
const refs_js_1 = require("../../git/refs.js");
const restore_js_1 = require("../../git/restore.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const worker_tree_js_1 = require("../../git/worker-tree.js");
const observe_js_1 = require("../observe.js");
const persons_commits_js_1 = require("./persons-commits.js");
const views_js_1 = require("./views.js");
const PACKAGE_FILES = /(?:^|\/)(?:package\.json|pyproject\.toml|requirements[^/]*\.txt|go\.mod|\.gitmodules|[^/]*[.-]lock(?:b|\.json|\.yaml)?)$/;
async function tipOf({ worker, parallel }) {
    const tip = await (0, refs_js_1.readRef)((0, locate_js_1.repositoryOf)(worker.home), parallel.branch);
    if (tip)
        return tip;
    throw new Error(`the branch ${parallel.branch} is gone`);
}
async function carryToTip(view, isLanding) {
    const present = await filesOf(view);
    return finishCarry(await liftWork(view, present), { isLanding, present });
}
async function liftWork(view, present) {
    const { good } = view.work;
    if (view.worker.carry || !good)
        return view;
    const { tree } = present ?? (await filesOf(view));
    await (0, checkpoints_js_1.keepCheckpoint)(view, `lifted-${view.iteration}`, tree);
    (0, plan_copy_js_1.savePlanEdits)(view);
    (0, claim_js_1.worklistOf)(view)?.recordPlanChanges?.(view);
    const marked = (0, outline_js_1.tasksOf)(view).some(({ key, marks }) => key === view.tasks.current && marks?.all);
    return (0, views_js_1.store)(view, { worker: { carry: { work: { from: good.tree, to: tree }, plan: { marked } } } });
}
function liftLastSeenWork(view) {
    const { good, move, last } = view.work;
    if (view.worker.carry)
        return view;
    const to = move?.to ?? last?.snapshot?.tree;
    const hasWork = view.tasks.current !== null || view.worker.closing;
    return (0, views_js_1.store)(view, { worker: { carry: hasWork && good && to ? { work: { from: good.tree, to } } : {} } });
}
async function finishCarry(view, { isLanding, present } = {}) {
    const { carry } = view.worker;
    if (!carry)
        return view;
    const atTip = await checkOutTip(view, present);
    const based = isLanding || !atTip.parallel.landed ? await (0, persons_commits_js_1.takeInPersonsCommits)(atTip) : atTip;
    const conflicts = [...new Set([...view.worker.conflicts, ...(await putBack(based, carry))])];
    const snapshot = carry.work ? await filesOf(based) : based.work.good;
    const { iteration, usage } = based;
    const last = { iteration, words: '', ...usage, ...based.work.last, snapshot };
    return (0, views_js_1.store)(based, { worker: { carry: null, conflicts }, work: { last } });
}
async function checkOutTip(view, known) {
    const { good } = view.work;
    if (good?.head) {
        const present = known ?? (await filesOf(view));
        if (present.tree !== good.tree)
            await (0, restore_js_1.restoreTree)(view, { from: present.tree, to: good.tree });
        if (present.head !== good.head)
            await (0, worker_tree_js_1.detachAt)(view, good.head);
    }
    await (0, worker_tree_js_1.checkOutCommit)(view, await tipOf(view));
    (0, plan_copy_js_1.givePlan)((0, views_js_1.wholeLoop)(view), view);
    const files = await filesOf(view, true);
    await (0, checkpoints_js_1.keepCheckpoint)(view, `good-${view.iteration}`, files.tree);
    const outdated = view.worker.outdated || (good !== null && (await packagesDiffer(view, good, files)));
    return (0, views_js_1.store)(view, { work: { good: (0, keep_js_1.goodFiles)(view, files) }, worker: { outdated } });
}
async function putBack(view, { work, plan }) {
    if (plan)
        await (0, plan_copy_js_1.mergePlanEdits)(view, view, plan.marked);
    if (!work || work.from === work.to)
        return [];
    const shadow = (0, shadow_js_1.shadowOf)(view);
    const from = view.work.good.tree;
    const merged = await (0, conflict_markers_js_1.markConflicts)(shadow, work, await (0, merge_trees_js_1.applyChange)(shadow, work, from, (0, claim_js_1.planFilesOf)(view)));
    const { blocked } = await (0, restore_js_1.restoreTree)(view, { from, to: merged.tree });
    return [...merged.conflicts, ...blocked.map(({ path }) => path)].map(run_js_1.readable);
}
async function packagesDiffer(view, before, after) {
    if (!view.settings.setup)
        return false;
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(view), before.tree, after.tree, false);
    return changes.some(({ path }) => PACKAGE_FILES.test(path));
}
const filesOf = async (view, thorough = false) => (await (0, observe_js_1.observe)(view, thorough)).snapshot;
