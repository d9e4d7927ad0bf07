"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runParallel = runParallel;
const clock_js_1 = require("../../base/clock.js");
const errors_js_1 = require("../../base/errors.js");
const worker_tree_js_1 = require("../../git/worker-tree.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const driven_js_1 = require("../../store/driven.js");
const read_js_1 = require("../../store/read.js");
const driver_js_1 = require("../driver.js");
const run_events_js_1 = require("../run-events.js");
const clear_up_js_1 = require("./clear-up.js");
const ready_tasks_js_1 = require("./ready-tasks.js");
const schedule_js_1 = require("./schedule.js");
const start_js_1 = require("./start.js");
const stop_js_1 = require("./stop.js");
const turns_js_1 = require("./turns.js");
const LOOK_AGAIN_MS = 1000;
async function runParallel(started, signal, emit) {
    try {
        await runUntilStopped(started, signal, emit);
        const stopped = (0, read_js_1.readLoop)(started);
        if ((0, driven_js_1.stillOwns)(started, stopped))
            await (0, clear_up_js_1.removeWorktrees)(stopped, (0, clear_up_js_1.keepsWorktrees)(stopped));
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
        await (0, start_js_1.startWorkers)(started, signal, emit);
        await takeTurns(started, signal, emit);
        if (signal.aborted)
            (0, driver_js_1.interrupt)(started, 'interrupted', `The runner was stopped by ${signal.reason}.`);
        else
            (0, driven_js_1.whileDriving)(started, stop_js_1.withOutcome);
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
        const backlog = (0, ready_tasks_js_1.readyTasksOf)(loop);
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
