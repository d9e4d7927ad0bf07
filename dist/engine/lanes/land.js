"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.land = void 0;
exports.finishLandings = finishLandings;
const text_js_1 = require("../../base/text.js");
const managers_js_1 = require("../../checks/managers.js");
const test_files_js_1 = require("../../checks/test-files.js");
const commit_js_1 = require("../../delivery/commit.js");
const diff_js_1 = require("../../git/diff.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const claims_js_1 = require("../../loop/claims.js");
const gate_js_1 = require("../../loop/gate.js");
const lanes_js_1 = require("../../loop/lanes.js");
const loop_js_1 = require("../../loop/loop.js");
const tasks_js_1 = require("../../loop/tasks.js");
const transitions_js_1 = require("../../loop/transitions.js");
const good_js_1 = require("../../steps/good.js");
const land_js_1 = require("../../steps/land.js");
const driven_js_1 = require("../../store/driven.js");
const list_js_1 = require("../../work/list.js");
const outline_js_1 = require("../../work/plan/outline.js");
const worker_copy_js_1 = require("../../work/plan/worker-copy.js");
const judge_js_1 = require("../judge.js");
const MERGE_AGAIN = { kind: 'overtaken', by: 'branch' };
const land = (lane) => (0, judge_js_1.askUnlessOverruled)(lane, 'landing', () => landChecked(lane));
exports.land = land;
async function finishLandings(loop) {
    for (const view of (0, lanes_js_1.viewsOf)(loop)) {
        const { step } = view.work;
        if (step?.kind === 'land')
            await finishLanding(view, step);
    }
}
async function landChecked(lane) {
    if (lane.moment === 'claim' && (0, claims_js_1.delivers)(lane.loop.settings)) {
        const uncommitted = await (0, commit_js_1.ensureCommitted)(lane);
        if (uncommitted)
            return uncommitted;
    }
    const files = await lane.snapshot();
    const view = lane.loop;
    if (!files?.head)
        throw new Error('the commit could not be read');
    lane.ensureWanted();
    if (lane.moment === 'claim' && (0, worker_copy_js_1.hasPlanChanged)((0, driven_js_1.wholeLoop)(view), view))
        return MERGE_AGAIN;
    (0, worker_copy_js_1.savePlanEdits)(view);
    await lane.keepFiles((0, good_js_1.keptName)(view));
    const step = { kind: 'land', commit: files.head, files };
    lane.remember({ work: { step } });
    const after = await finishLanding(view, step);
    lane.refresh();
    if (after.kind === 'landed')
        return (0, gate_js_1.pass)(files.head === view.work.base?.head ? undefined : `on ${(0, land_js_1.landingBranchOf)(view)}`);
    if (after.kind === 'merge-again')
        return MERGE_AGAIN;
    const text = `Its changes overlap with your uncommitted edits to ${(0, text_js_1.firstFew)(after.files, 5).join(', ')}. Commit or stash those, and resume.`;
    return { kind: 'pause', reason: 'blocked', detail: text, question: { kind: 'blocked', text } };
}
async function finishLanding(view, step) {
    const loop = (0, driven_js_1.wholeLoop)(view);
    (0, land_js_1.ensureOnBranch)(loop);
    const after = (0, land_js_1.afterLanding)(await (0, land_js_1.landCommit)(loop, step.commit), (0, worker_copy_js_1.hasPlanChanged)(loop, view));
    if (after.kind !== 'landed') {
        (0, driven_js_1.store)(view, { work: { step: null } });
        return after;
    }
    (0, worker_copy_js_1.takeInPlan)(loop);
    await adviseInstall(view, step);
    if (!(0, worker_copy_js_1.hasSamePlan)(loop, view))
        await (0, worker_copy_js_1.mergePlanEdits)(loop, view, true);
    const landed = (0, driven_js_1.whileOwning)(view, (now) => withLanded(now, step, loop));
    const { last } = landed.work;
    if (last)
        (0, driven_js_1.whileOwning)(loop, (now) => (0, loop_js_1.update)(now, { work: { last: { ...last, plan: (0, list_js_1.surveyOf)(now).plan } } }));
    return after;
}
function withLanded(view, { commit, files }, loop) {
    const { current } = view.tasks;
    const kept = (0, good_js_1.withKept)(view, files, current === null ? [] : [current]);
    const has_final_claim = !(0, outline_js_1.tasksOf)((0, loop_js_1.update)(loop, { tasks: { records: kept.tasks.records } })).some(tasks_js_1.isLeft);
    const last = view.work.last && { ...view.work.last, snapshot: files };
    const signal = current === null ? view.work.signal : { kind: 'none' };
    return (0, loop_js_1.update)(kept, {
        work: { step: null, last, signal },
        worker: { has_final_claim },
        parallel: { ...view.parallel, landed: commit },
    });
}
async function adviseInstall(view, { files }) {
    const before = view.work.good?.tree ?? files.tree;
    const lists = (await (0, diff_js_1.pathsBetween)((0, shadow_js_1.shadowOf)(view), before, files.tree)).filter(test_files_js_1.listsPackages).map(run_js_1.readable);
    if (lists.length === 0)
        return;
    const command = (await (0, managers_js_1.installCommandOf)(view.worker.home)) || 'your usual install';
    const notice = `This changed ${(0, text_js_1.firstFew)(lists, 3).join(', ')}. To get the packages in your own folder, run: ${command}`;
    (0, driven_js_1.whileOwning)(view, (now) => (0, transitions_js_1.withNotices)(now, [notice]));
}
