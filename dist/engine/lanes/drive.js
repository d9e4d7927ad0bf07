"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runParallel = runParallel;
const clock_js_1 = require("../../base/clock.js");
const errors_js_1 = require("../../base/errors.js");
const setup_js_1 = require("../../checks/setup.js");
const refs_js_1 = require("../../git/refs.js");
const worker_tree_js_1 = require("../../git/worker-tree.js");
const lanes_js_1 = require("../../loop/lanes.js");
const loop_js_1 = require("../../loop/loop.js");
const questions_js_1 = require("../../loop/questions.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const tasks_js_1 = require("../../loop/tasks.js");
const land_js_1 = require("../../steps/land.js");
const driven_js_1 = require("../../store/driven.js");
const read_js_1 = require("../../store/read.js");
const outline_js_1 = require("../../work/plan/outline.js");
const driver_js_1 = require("../driver.js");
const run_events_js_1 = require("../run-events.js");
const land_js_2 = require("./land.js");
const schedule_js_1 = require("./schedule.js");
const turns_js_1 = require("./turns.js");
const worktrees_js_1 = require("./worktrees.js");
const LOOK_AGAIN_MS = 1000;
async function runParallel(started, signal, emit) {
    try {
        await runUntilStopped(started, signal, emit);
        const stopped = (0, read_js_1.readLoop)(started);
        if ((0, driven_js_1.stillOwns)(started, stopped))
            await (0, worktrees_js_1.removeWorktrees)(stopped, (0, worktrees_js_1.keepsWorktrees)(stopped));
        (0, run_events_js_1.showNotices)((0, read_js_1.readLoop)(started), emit);
        return (0, read_js_1.readLoop)(started);
    }
    catch (error) {
        if (error instanceof read_js_1.MissingState)
            await (0, worker_tree_js_1.removeAllWorkerTrees)(started);
        throw error;
    }
}
async function runUntilStopped(started, signal, emit) {
    try {
        await startWorkers(started, signal, emit);
        await takeTurns(started, signal, emit);
        if (signal.aborted)
            (0, driver_js_1.interrupt)(started, 'interrupted', `The runner was stopped by ${signal.reason}.`);
        else
            (0, driven_js_1.whileDriving)(started, schedule_js_1.withOutcome);
    }
    catch (error) {
        if (error instanceof read_js_1.MissingState || !(error instanceof errors_js_1.Refusal))
            throw error;
        (0, driver_js_1.interrupt)(started, 'gate-error', error.message);
    }
}
async function takeTurns(started, signal, emit) {
    const fault = new AbortController();
    const turns = new turns_js_1.Turns(started, AbortSignal.any([signal, fault.signal]), emit);
    const busy = new Map();
    try {
        do {
            (0, run_events_js_1.showNotices)((0, read_js_1.readLoop)(started), emit);
            if (!signal.aborted)
                handOutTurns(started, turns, busy);
        } while (await someTurnEnds(busy));
    }
    finally {
        fault.abort();
        await Promise.allSettled(busy.values());
        await turns.close();
    }
}
function handOutTurns(started, turns, busy) {
    for (let loop = (0, read_js_1.readLoop)(started); (0, driven_js_1.stillDrives)(started, loop); loop = (0, read_js_1.readLoop)(started)) {
        const backlog = (0, schedule_js_1.readyTasksOf)(loop);
        if ((0, restore_point_js_1.withUntickedOpen)(loop, backlog.tasks) !== loop) {
            (0, driven_js_1.whileDriving)(loop, (now) => (0, restore_point_js_1.withUntickedOpen)(now, backlog.tasks));
            continue;
        }
        const turn = (0, schedule_js_1.nextTurn)(loop, backlog, [...busy.keys()]);
        if (!turn)
            return;
        const taking = turns.take(turn).then(() => void busy.delete(turn));
        busy.set(turn, taking);
    }
}
async function someTurnEnds(busy) {
    if (busy.size === 0)
        return false;
    const timer = new AbortController();
    await Promise.race([...busy.values(), (0, clock_js_1.sleep)(LOOK_AGAIN_MS, timer.signal)]).finally(() => timer.abort());
    return true;
}
async function startWorkers(started, signal, emit) {
    const loop = (0, driven_js_1.whileDriving)(started, withWorkers);
    (0, worktrees_js_1.clearUpAfterKill)(loop);
    (0, land_js_1.ensureOnBranch)(loop);
    await (0, land_js_2.finishLandings)(loop);
    const now = (0, driven_js_1.wholeLoop)(loop);
    const count = Math.min(now.settings.parallel, (0, outline_js_1.tasksOf)(now).filter(tasks_js_1.isLeft).length);
    const busy = (0, lanes_js_1.workersOf)(now).filter(lanes_js_1.hasWork);
    const idle = (0, lanes_js_1.workersOf)(now).filter((worker) => !(0, lanes_js_1.hasWork)(worker));
    const needed = new Set([...busy, ...idle].slice(0, Math.max(count, busy.length)).map(({ number }) => number));
    const views = (0, lanes_js_1.viewsOf)(now).filter(({ worker }) => needed.has(worker.number));
    const setup = await (0, setup_js_1.setupOf)(now);
    if (setup && views.some(({ worker }) => !worker.prepared))
        emit({ type: 'wait', text: `Setting up the worktrees: ${setup}` });
    const results = await Promise.allSettled(views.map((view) => (0, worktrees_js_1.ensureWorktree)(view, signal)));
    const failure = results.find((result) => result.status === 'rejected');
    if (failure && !signal.aborted)
        throw failure.reason;
}
function withWorkers(loop) {
    const parallel = loop.parallel;
    const workers = parallel.workers.map((worker) => resumed(loop, worker));
    for (let number = workers.length + 1; number <= loop.settings.parallel; number++)
        workers.push((0, lanes_js_1.newWorker)({ number, ...(0, worker_tree_js_1.workerPaths)(loop, number) }));
    const underWay = workers.flatMap(({ task }) => task !== null && loop.tasks.records[task]?.status === 'parked' ? task : []);
    const reopened = underWay.reduce((next, key) => (0, tasks_js_1.withTask)(next, key, { status: 'open' }), loop);
    return (0, loop_js_1.update)(reopened, { parallel: { ...parallel, workers, branch: parallel.branch || (0, refs_js_1.checkedOut)(loop.folder) } });
}
function resumed(loop, worker) {
    const standing = (0, questions_js_1.requestOfWorker)(loop, worker.number) ? {} : { stop: null, detail: '' };
    const phase = worker.phase === 'working' ? 'unfinished' : worker.phase;
    return { ...worker, ...standing, phase, allowance: 0, limited_until: 0, work: { ...worker.work, unchanged: 0 } };
}
