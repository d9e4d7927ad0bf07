"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.landClaim = landClaim;
exports.finishLandings = finishLandings;
exports.isAtTip = isAtTip;
const locate_js_1 = require("../../base/locate.js");
const claim_js_1 = require("../../gates/claim.js");
const keep_js_1 = require("../../gates/keep.js");
const landing_js_1 = require("../../gates/parallel/landing.js");
const plan_copy_js_1 = require("../../gates/parallel/plan-copy.js");
const outline_js_1 = require("../../gates/plan/outline.js");
const refs_js_1 = require("../../git/refs.js");
const loop_js_1 = require("../../loop/loop.js");
const tasks_js_1 = require("../../loop/tasks.js");
const read_js_1 = require("../../store/read.js");
const driver_js_1 = require("../driver.js");
const carry_js_1 = require("./carry.js");
const views_js_1 = require("./views.js");
const worktrees_js_1 = require("./worktrees.js");
async function landClaim(claiming, runner, signal) {
    if (signal.aborted || !(0, driver_js_1.stillDrives)(claiming, (0, read_js_1.readLoop)(claiming)))
        return;
    (0, landing_js_1.ensureOnBranch)((0, views_js_1.wholeLoop)(claiming));
    await finishLandings((0, views_js_1.wholeLoop)(claiming));
    let view = (0, read_js_1.readLoop)(claiming);
    const isMerged = (await isAtTip(view)) && view.parallel.landed === view.work.good?.head;
    if (!isMerged || (0, plan_copy_js_1.needsMerging)((0, views_js_1.wholeLoop)(view), view))
        view = await (0, carry_js_1.carryToTip)(view, true);
    if (view.worker.outdated)
        view = await (0, worktrees_js_1.setUpAgain)(view, signal);
    const judged = (await runner.judge(view));
    if (judged.worker.landing) {
        if (judged.tasks.current === null)
            afterLanding(judged);
    }
    else if (judged.reason === 'waiting' && (await isOvertaken(judged))) {
        (0, views_js_1.goOn)(judged);
    }
}
async function isOvertaken(view) {
    return (0, plan_copy_js_1.hasPlanChanged)((0, views_js_1.wholeLoop)(view), view) || (await (0, carry_js_1.tipOf)(view)) !== view.work.good?.head;
}
async function finishLandings(loop) {
    for (const view of (0, views_js_1.viewsOf)(loop)) {
        const { landing } = view.worker;
        if (!landing)
            continue;
        const { kind } = await (0, landing_js_1.landCommit)(view, landing);
        if (kind === 'moved')
            afterLanding((0, driver_js_1.whileOwning)(view, (now) => withLanded(now, landing)));
        else
            (0, views_js_1.store)(view, { worker: { landing: null } });
    }
}
async function isAtTip(view) {
    const head = await (0, refs_js_1.readRef)((0, locate_js_1.repositoryOf)(view.folder), 'HEAD');
    return head === view.work.good?.head && head === (await (0, carry_js_1.tipOf)(view));
}
function withLanded(view, { commit, files }) {
    const done = view.tasks.current === null ? view : (0, keep_js_1.withTaskDone)(view, view.tasks.current, files);
    return (0, loop_js_1.update)(done, { work: { good: (0, keep_js_1.goodFiles)(view, files) }, parallel: { ...view.parallel, landed: commit } });
}
function afterLanding(view) {
    const loop = (0, views_js_1.wholeLoop)(view);
    const closing = !(0, outline_js_1.tasksOf)(loop).some(tasks_js_1.isLeft);
    const last = view.work.last && { ...view.work.last, snapshot: view.work.good };
    (0, views_js_1.store)(view, { worker: { landing: null, closing }, work: { last } });
    if (!last)
        return;
    const progress = { ...last, plan: (0, claim_js_1.worklistOf)(loop)?.survey(loop).plan };
    (0, driver_js_1.whileOwning)(loop, (now) => (0, loop_js_1.update)(now, { work: { last: progress } }));
}
