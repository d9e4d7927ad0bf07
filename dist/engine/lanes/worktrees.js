"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.keepsWorktrees = void 0;
exports.ensureWorktree = ensureWorktree;
exports.setUpAgain = setUpAgain;
exports.clearUpAfterKill = clearUpAfterKill;
exports.removeWorktrees = removeWorktrees;
const errors_js_1 = require("../../base/errors.js");
const process_js_1 = require("../../base/process.js");
const setup_js_1 = require("../../checks/setup.js");
const trial_js_1 = require("../../checks/trial.js");
const checkpoints_js_1 = require("../../git/checkpoints.js");
const worker_tree_js_1 = require("../../git/worker-tree.js");
const lanes_js_1 = require("../../loop/lanes.js");
const loop_js_1 = require("../../loop/loop.js");
const tasks_js_1 = require("../../loop/tasks.js");
const transitions_js_1 = require("../../loop/transitions.js");
const good_js_1 = require("../../steps/good.js");
const look_js_1 = require("../../steps/look.js");
const unkept_js_1 = require("../../steps/unkept.js");
const worktree_js_1 = require("../../steps/worktree.js");
const activity_js_1 = require("../../store/activity.js");
const driven_js_1 = require("../../store/driven.js");
const journal_js_1 = require("../../store/journal.js");
const outline_js_1 = require("../../work/plan/outline.js");
const end_iteration_js_1 = require("../end-iteration.js");
const settle_js_1 = require("../settle.js");
const land_js_1 = require("./land.js");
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
const keepsWorktrees = ({ status, reason }) => status === 'paused' && (reason === 'user' || reason === 'approval');
exports.keepsWorktrees = keepsWorktrees;
async function removeWorktrees(loop, keepWorktrees = false) {
    if (!keepWorktrees) {
        clearUpAfterKill(loop);
        await (0, land_js_1.finishLandings)(loop).catch(() => { });
        for (const view of (0, lanes_js_1.viewsOf)((0, driven_js_1.wholeLoop)(loop)))
            await removeWorktree(view).catch((error) => tellOfKept(view, error));
    }
    await recordFiles((0, driven_js_1.wholeLoop)(loop));
}
async function removeWorktree(view) {
    const hasWork = view.tasks.current !== null || view.worker.has_final_claim;
    const isIntact = view.worker.prepared && (0, worker_tree_js_1.hasWorktree)(view);
    const unkept = isIntact ? await (0, unkept_js_1.unkeptIn)(view, (await (0, look_js_1.lookAt)(view, true))) : [];
    if (unkept.length > 0)
        throw new errors_js_1.Refusal(`only it has ${(0, unkept_js_1.describeUnkept)(unkept)}. Move that out or delete it, and then: ralph cancel ${view.id}`);
    const saved = hasWork && isIntact ? await (0, tip_js_1.withWorkSaved)((await (0, settle_js_1.finishStep)(view))) : (0, tip_js_1.withLastSeenWorkSaved)(view);
    if (view.worker.prepared)
        await keepAside(saved);
    (0, driven_js_1.store)(saved, { worker: { prepared: false } });
    await (0, worker_tree_js_1.removeWorkerTree)(view);
}
async function keepAside(view) {
    const { work } = view.worker.saved ?? {};
    if (!work || work.from === work.to)
        return;
    const { iteration } = view;
    const name = `aside-${iteration}`;
    (0, checkpoints_js_1.keepCheckpoint)(view, name, work.to);
    (0, journal_js_1.record)(view, [{ type: 'move', iteration, name, from: work.to, to: work.from, tree: work.from }]);
    const task = (0, outline_js_1.tasksOf)(view).find(({ key }) => key === view.tasks.current);
    const whose = task ? `task ${task.id}` : 'the final claim';
    const lead = view.status === 'completed' ? 'This' : 'A resume goes on with it, and this';
    const notice = `The work on ${whose} has not landed. ${lead} shows it: ralph diff ${view.id} ${name}`;
    (0, driven_js_1.whileOwning)(view, (now) => (0, transitions_js_1.withNotices)(task ? parked(now, task, { ...work, name }) : now, [notice]));
}
function parked(view, { key, status, note, why }, work) {
    const unfinished = `Not done when the loop stopped${why ? `: ${why}` : '.'}`;
    return (0, tasks_js_1.withTask)(view, key, { status: 'parked', note: status === 'parked' ? note : unfinished, work });
}
function tellOfKept(view, error) {
    const notice = `The worktree ${(0, worker_tree_js_1.topOf)(view)} stays, so that nothing in it is lost: ${(0, errors_js_1.messageOf)(error)}`;
    (0, driven_js_1.whileOwning)(view, (now) => (0, transitions_js_1.withNotices)(now, [notice]));
}
async function recordFiles(loop) {
    const lasts = (0, lanes_js_1.viewsOf)(loop).flatMap(({ work }) => (work.last?.words ? [work.last] : []));
    const latest = lasts.sort((a, b) => a.iteration - b.iteration).at(-1) ?? loop.work.last;
    if (!latest)
        return;
    const last = { ...latest, ...(await (0, end_iteration_js_1.observe)(loop, true)) };
    (0, driven_js_1.whileOwning)(loop, (now) => (0, loop_js_1.update)(now, { work: { last } }));
}
