"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ensureWorktree = ensureWorktree;
exports.setUpAgain = setUpAgain;
exports.clearUpAfterKill = clearUpAfterKill;
const errors_js_1 = require("../../base/errors.js");
const process_js_1 = require("../../base/process.js");
const setup_js_1 = require("../../checks/setup.js");
const worker_tree_js_1 = require("../../git/worker-tree.js");
const loop_js_1 = require("../../loop/loop.js");
const transitions_js_1 = require("../../loop/transitions.js");
const advance_js_1 = require("../advance.js");
const driver_js_1 = require("../driver.js");
const carry_js_1 = require("./carry.js");
const queue_js_1 = require("./queue.js");
const views_js_1 = require("./views.js");
const additions = new queue_js_1.Queue();
async function ensureWorktree(view, signal) {
    if (view.worker.prepared && (0, worker_tree_js_1.hasWorktree)(view))
        return (0, carry_js_1.finishCarry)((await (0, advance_js_1.finishMove)(view)));
    const lifted = (0, views_js_1.store)((0, carry_js_1.liftLastSeenWork)(view), { worker: { prepared: false }, work: { good: null, move: null } });
    await additions.run(async () => (0, worker_tree_js_1.addWorkerTree)(lifted, await (0, carry_js_1.tipOf)(lifted)));
    await setUp(lifted, signal);
    return (0, views_js_1.store)(await (0, carry_js_1.finishCarry)(lifted), { worker: { prepared: true, outdated: false } });
}
async function setUpAgain(view, signal) {
    try {
        await setUp(view, signal);
    }
    catch (error) {
        if (signal.aborted)
            throw error;
        (0, driver_js_1.whileOwning)(view, (now) => (0, transitions_js_1.withNotices)(now, [`Worker ${view.worker.number} goes on without its setup. ${(0, errors_js_1.messageOf)(error)}`]));
    }
    return (0, views_js_1.store)(view, { worker: { outdated: false } });
}
function clearUpAfterKill(loop) {
    for (const view of (0, views_js_1.viewsOf)(loop)) {
        const { job } = view.owner;
        if (job?.born && (0, process_js_1.isAlive)(job))
            (0, process_js_1.killTree)(job.pid);
        (0, worker_tree_js_1.removeWorkerLocks)(view);
    }
}
const setUp = (view, signal) => (0, setup_js_1.runSetup)(view.settings, { folder: view.folder, origin: view.worker.home, env: (0, loop_js_1.workerEnvironment)(view) }, signal);
