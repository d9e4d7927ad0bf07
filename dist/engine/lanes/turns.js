"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Turns = void 0;
const errors_js_1 = require("../../base/errors.js");
const lanes_js_1 = require("../../loop/lanes.js");
const questions_js_1 = require("../../loop/questions.js");
const tasks_js_1 = require("../../loop/tasks.js");
const land_js_1 = require("../../steps/land.js");
const worktree_js_1 = require("../../steps/worktree.js");
const driven_js_1 = require("../../store/driven.js");
const read_js_1 = require("../../store/read.js");
const list_js_1 = require("../../work/list.js");
const begin_js_1 = require("../../work/plan/begin.js");
const outline_js_1 = require("../../work/plan/outline.js");
const worker_copy_js_1 = require("../../work/plan/worker-copy.js");
const driver_js_1 = require("../driver.js");
const runner_js_1 = require("../runner.js");
const settle_js_1 = require("../settle.js");
const land_js_2 = require("./land.js");
const queue_js_1 = require("./queue.js");
const schedule_js_1 = require("./schedule.js");
const tip_js_1 = require("./tip.js");
const worktrees_js_1 = require("./worktrees.js");
const AFRESH = {
    phase: 'between',
    work: { signal: { kind: 'none' }, unchanged: 0, evidence: [] },
    messages: { feedback: [] },
    worker: { conflicts: [], has_final_claim: false },
};
class Turns {
    loop;
    signal;
    emit;
    landings = new queue_js_1.Queue();
    runners = new Map();
    constructor(loop, signal, emit) {
        this.loop = loop;
        this.signal = signal;
        this.emit = emit;
    }
    async take(turn) {
        const loop = (0, read_js_1.readLoop)(this.loop);
        let view = (0, lanes_js_1.workerView)(loop, turn.worker);
        try {
            if (turn.kind === 'work')
                view = reserve(loop, view);
            view = await (0, worktrees_js_1.ensureWorktree)(view, this.signal);
            if (turn.kind === 'begin')
                await this.begin(view, turn.task);
            else if (turn.kind === 'work')
                await this.work(view);
            else if (turn.kind === 'judge')
                await this.judge(view);
            else if (turn.kind === 'drop')
                await drop(view);
            else
                (0, driven_js_1.store)(view, { ...AFRESH, phase: 'judging', iteration: loop.iteration, worker: { has_final_claim: true } });
        }
        catch (error) {
            if (this.signal.aborted)
                return;
            const cause = error instanceof errors_js_1.Refusal ? error.message : `Worker ${turn.worker} failed: ${(0, errors_js_1.messageOf)(error)}`;
            (0, driver_js_1.interrupt)((0, driven_js_1.whileOwning)(view, withoutOwnRequest), 'gate-error', cause);
        }
    }
    async close() {
        await Promise.all([...this.runners.values()].map((runner) => runner.close()));
    }
    async begin(free, key) {
        let view = await this.catchUp(free);
        const last = view.work.last && { ...view.work.last, words: '' };
        view = (0, driven_js_1.store)(view, { ...AFRESH, iteration: (0, driven_js_1.wholeLoop)(view).iteration, work: { ...AFRESH.work, last } });
        const begun = (await (0, settle_js_1.finishStep)(await (0, begin_js_1.beginTask)(view, key)));
        if ((0, tasks_js_1.claimedTasks)(begun, (0, outline_js_1.tasksOf)(begun)).length > 0)
            (0, driven_js_1.store)(begun, { phase: 'judging' });
    }
    async catchUp(view) {
        if (view.worker.has_final_claim)
            return (0, tip_js_1.moveToTip)(view, false);
        const loop = (0, driven_js_1.wholeLoop)(view);
        if ((await (0, worktree_js_1.isAtTip)(view)) && (0, worker_copy_js_1.hasSamePlan)(loop, view)) {
            (0, worker_copy_js_1.givePlan)(loop, view);
            return view;
        }
        const toTip = (from) => (0, tip_js_1.finishMoveToTip)((0, driven_js_1.store)(from, { worker: { saved: {} } }));
        const atTip = await toTip(view);
        return atTip.worker.outdated ? toTip(await (0, worktrees_js_1.setUpAgain)(atTip, this.signal)) : atTip;
    }
    async work(view) {
        await this.runnerOf(view).work(view);
        (0, driven_js_1.store)(view, { worker: { allowance: 0, limited_until: 0 } });
    }
    async judge(view) {
        const runner = this.runnerOf(view);
        (0, list_js_1.workOf)(view).recordChanges?.(view);
        const isAsking = ['blocked', 'approval'].includes(view.work.signal.kind);
        const isClaim = !isAsking && (view.worker.has_final_claim || (0, tasks_js_1.claimedTasks)(view, (0, outline_js_1.tasksOf)(view)).length > 0);
        if (isClaim)
            await this.landings.run(() => landClaim(view, runner, this.signal));
        else
            await runner.judge(view);
    }
    runnerOf({ worker: { number } }) {
        const runner = this.runners.get(number) ?? new runner_js_1.Runner(this.signal, (event) => this.emit({ ...event, worker: number }));
        this.runners.set(number, runner);
        return runner;
    }
}
exports.Turns = Turns;
function reserve(loop, view) {
    const tasksLeft = (0, outline_js_1.tasksOf)(loop).filter(tasks_js_1.isLeft).length;
    return (0, driven_js_1.whileDriving)(view, (now) => (0, schedule_js_1.reserveIteration)(now, loop.iteration, tasksLeft));
}
async function landClaim(claiming, runner, signal) {
    if (signal.aborted || !(0, driven_js_1.stillDrives)(claiming, (0, read_js_1.readLoop)(claiming)))
        return;
    (0, land_js_1.ensureOnBranch)((0, driven_js_1.wholeLoop)(claiming));
    await (0, land_js_2.finishLandings)((0, driven_js_1.wholeLoop)(claiming));
    let view = (0, read_js_1.readLoop)(claiming);
    const isMerged = !view.worker.behind && view.parallel.landed === view.work.good?.head && (await (0, worktree_js_1.isAtTip)(view));
    if (!isMerged || (0, worker_copy_js_1.needsMerging)((0, driven_js_1.wholeLoop)(view), view))
        view = await (0, tip_js_1.moveToTip)(view, true);
    if (view.worker.outdated)
        view = await (0, worktrees_js_1.setUpAgain)(view, signal);
    await runner.judge(view);
}
async function drop(view) {
    const { number } = view.worker;
    const notice = `Worker ${number} has stopped work on its task, which is skipped or gone from the plan.`;
    await (0, settle_js_1.setAsideNow)(view, {
        task: view.tasks.current ?? undefined,
        notice,
        changes: { ...AFRESH, tasks: { current: null } },
    });
    const running = (now) => ({ ...withoutOwnRequest(now), status: 'running', reason: null, detail: '' });
    (0, driven_js_1.whileDriving)((0, driven_js_1.wholeLoop)(view), (loop) => (0, lanes_js_1.changeWorker)(loop, number, running));
}
const withoutOwnRequest = (view) => (0, questions_js_1.withoutQuestions)(view, ({ kind, worker }) => kind === 'approval' && worker === view.worker?.number);
