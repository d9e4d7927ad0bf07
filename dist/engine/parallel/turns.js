"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Turns = void 0;
const errors_js_1 = require("../../base/errors.js");
const claim_js_1 = require("../../gates/claim.js");
const plan_copy_js_1 = require("../../gates/parallel/plan-copy.js");
const outline_js_1 = require("../../gates/plan/outline.js");
const loop_js_1 = require("../../loop/loop.js");
const tasks_js_1 = require("../../loop/tasks.js");
const workers_js_1 = require("../../loop/workers.js");
const read_js_1 = require("../../store/read.js");
const driver_js_1 = require("../driver.js");
const runner_js_1 = require("../runner.js");
const steps_js_1 = require("../steps.js");
const tasks_js_2 = require("../tasks.js");
const carry_js_1 = require("./carry.js");
const land_js_1 = require("./land.js");
const queue_js_1 = require("./queue.js");
const shares_js_1 = require("./shares.js");
const views_js_1 = require("./views.js");
const worktrees_js_1 = require("./worktrees.js");
const AFRESH = {
    phase: 'between',
    approval: null,
    work: { signal: { kind: 'none' }, unchanged: 0, evidence: [] },
    messages: { feedback: [] },
    worker: { conflicts: [], closing: false },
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
        let view = (0, workers_js_1.workerView)(loop, turn.worker);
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
                (0, views_js_1.store)(view, { ...AFRESH, phase: 'judging', iteration: loop.iteration, worker: { closing: true } });
        }
        catch (error) {
            if (this.signal.aborted)
                return;
            const cause = error instanceof errors_js_1.Refusal ? error.message : `Worker ${turn.worker} failed: ${(0, errors_js_1.messageOf)(error)}`;
            (0, driver_js_1.interrupt)((0, views_js_1.store)(view, { approval: null }), 'gate-error', cause);
        }
    }
    async close() {
        await Promise.all([...this.runners.values()].map((runner) => runner.close()));
    }
    async begin(free, key) {
        let view = await this.catchUp(free);
        const last = view.work.last && { ...view.work.last, words: '' };
        view = (0, views_js_1.store)(view, { ...AFRESH, iteration: (0, views_js_1.wholeLoop)(view).iteration, work: { ...AFRESH.work, last } });
        const begun = (await (0, tasks_js_2.beginTask)(view, key));
        if ((0, tasks_js_1.claimedTasks)(begun, (0, outline_js_1.tasksOf)(begun)).length > 0)
            (0, views_js_1.store)(begun, { phase: 'judging' });
    }
    async catchUp(view) {
        if (view.worker.closing)
            return (0, carry_js_1.carryToTip)(view, false);
        const loop = (0, views_js_1.wholeLoop)(view);
        if ((await (0, land_js_1.isAtTip)(view)) && (0, plan_copy_js_1.hasSamePlan)(loop, view)) {
            (0, plan_copy_js_1.givePlan)(loop, view);
            return view;
        }
        const toTip = (from) => (0, carry_js_1.finishCarry)((0, views_js_1.store)(from, { worker: { carry: {} } }));
        const atTip = await toTip(view);
        return atTip.worker.outdated ? toTip(await (0, worktrees_js_1.setUpAgain)(atTip, this.signal)) : atTip;
    }
    async work(view) {
        await this.runnerOf(view).work(view);
        (0, views_js_1.store)(view, { worker: { allowance: 0, held_until: 0 } });
    }
    async judge(view) {
        const runner = this.runnerOf(view);
        (0, claim_js_1.worklistOf)(view)?.recordPlanChanges?.(view);
        const isAsking = ['blocked', 'approval'].includes(view.work.signal.kind);
        const isClaim = !isAsking && (view.worker.closing || (0, tasks_js_1.claimedTasks)(view, (0, outline_js_1.tasksOf)(view)).length > 0);
        if (isClaim)
            await this.landings.run(() => (0, land_js_1.landClaim)(view, runner, this.signal));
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
    return (0, driver_js_1.whileDriving)(view, (now) => (0, shares_js_1.reserveIteration)(now, loop.iteration, tasksLeft));
}
async function drop(view) {
    const notice = `Worker ${view.worker.number} has stopped work on its task, which is skipped or gone from the plan.`;
    const setAside = await (0, steps_js_1.settingAside)(view, { task: view.tasks.current ?? undefined, notice });
    const released = (now) => (0, loop_js_1.update)(setAside(now), { ...AFRESH, tasks: { current: null } });
    await (0, steps_js_1.makeMove)((0, views_js_1.goOn)((0, driver_js_1.whileOwning)(view, released)));
}
