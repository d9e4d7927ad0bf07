"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ensureWorktree = ensureWorktree;
exports.setUpAgain = setUpAgain;
exports.clearUpAfterKill = clearUpAfterKill;
const errors_js_1 = require("../../base/errors.js");
const process_js_1 = require("../../base/process.js");
const setup_js_1 = require("../../checks/setup.js");
const trial_js_1 = require("../../checks/trial.js");
const worker_tree_js_1 = require("../../git/worker-tree.js");
const lanes_js_1 = require("../../loop/lanes.js");
const loop_js_1 = require("../../loop/loop.js");
const transitions_js_1 = require("../../loop/transitions.js");
const good_js_1 = require("../../steps/good.js");
const worktree_js_1 = require("../../steps/worktree.js");
const activity_js_1 = require("../../store/activity.js");
const driven_js_1 = require("../../store/driven.js");
const settle_js_1 = require("../settle.js");
const queue_js_1 = require("./queue.js");
const tip_js_1 = require("./tip.js");
const additions = new queue_js_1.Queue();
async function ensureWorktree(view, signal) {
    if (view.worker.prepared && (0, worker_tree_js_1.hasWorktree)(view))
        return (0, tip_js_1.finishMoveToTip)((await (0, settle_js_1.finishStep)(view)));
    const unprepared = (now) => (0, good_js_1.withoutGood)((0, loop_js_1.update)(now, { worker: { prepared: false } }));
    const saved = (0, driven_js_1.whileOwning)((0, tip_js_1.withLastSeenWorkSaved)(view), unprepared);
    await additions.run(async () => (0, worker_tree_js_1.addWorkerTree)(saved, await (0, worktree_js_1.tipOf)(saved), saved.sandbox ? undefined : true));
    await (0, setup_js_1.runSetup)(saved, saved.worker.home, signal);
    (0, activity_js_1.recordSpans)(saved, [{ id: 'start', kind: 'setup', from: 0, to: Date.now() }]);
    const ready = await (0, tip_js_1.finishMoveToTip)(saved);
    if (!saved.worker.saved?.work)
        await additions.run(() => (0, trial_js_1.tryChecksAtStart)(ready, ready.worker.home, signal));
    return (0, driven_js_1.store)(ready, { worker: { prepared: true, outdated: false } });
}
async function setUpAgain(view, signal) {
    try {
        await (0, setup_js_1.runSetup)(view, view.worker.home, signal);
    }
    catch (error) {
        if (signal.aborted)
            throw error;
        (0, driven_js_1.whileOwning)(view, (now) => (0, transitions_js_1.withNotices)(now, [`Worker ${view.worker.number} goes on without its setup. ${(0, errors_js_1.messageOf)(error)}`]));
    }
    return (0, driven_js_1.store)(view, { worker: { outdated: false } });
}
function clearUpAfterKill(loop) {
    for (const view of (0, lanes_js_1.viewsOf)(loop)) {
        const { job } = view.owner;
        if (job?.born && (0, process_js_1.isAlive)(job))
            (0, process_js_1.killTree)(job.pid);
        (0, worker_tree_js_1.removeWorkerLocks)(view);
    }
}
