"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startWorkers = startWorkers;
const landing_js_1 = require("../../gates/parallel/landing.js");
const outline_js_1 = require("../../gates/plan/outline.js");
const refs_js_1 = require("../../git/refs.js");
const worker_tree_js_1 = require("../../git/worker-tree.js");
const loop_js_1 = require("../../loop/loop.js");
const tasks_js_1 = require("../../loop/tasks.js");
const workers_js_1 = require("../../loop/workers.js");
const driver_js_1 = require("../driver.js");
const land_js_1 = require("./land.js");
const views_js_1 = require("./views.js");
const worktrees_js_1 = require("./worktrees.js");
async function startWorkers(started, signal, emit) {
    const loop = (0, driver_js_1.whileDriving)(started, withWorkers);
    (0, worktrees_js_1.clearUpAfterKill)(loop);
    (0, landing_js_1.ensureOnBranch)(loop);
    await (0, land_js_1.finishLandings)(loop);
    const now = (0, views_js_1.wholeLoop)(loop);
    const count = Math.min(now.settings.parallel, (0, outline_js_1.tasksOf)(now).filter(tasks_js_1.isLeft).length);
    const engaged = (0, workers_js_1.workersOf)(now).filter(workers_js_1.isEngaged);
    const idle = (0, workers_js_1.workersOf)(now).filter((worker) => !(0, workers_js_1.isEngaged)(worker));
    const needed = new Set([...engaged, ...idle].slice(0, Math.max(count, engaged.length)).map(({ number }) => number));
    const views = (0, views_js_1.viewsOf)(now).filter(({ worker }) => needed.has(worker.number));
    if (now.settings.setup && views.some(({ worker }) => !worker.prepared))
        emit({ type: 'wait', text: `Setting up the worktrees: ${now.settings.setup}` });
    const results = await Promise.allSettled(views.map((view) => (0, worktrees_js_1.ensureWorktree)(view, signal)));
    const failure = results.find((result) => result.status === 'rejected');
    if (failure && !signal.aborted)
        throw failure.reason;
}
function withWorkers(loop) {
    const parallel = loop.parallel;
    const workers = parallel.workers.map(resumed);
    for (let number = workers.length + 1; number <= loop.settings.parallel; number++)
        workers.push((0, workers_js_1.newWorker)({ number, ...(0, worker_tree_js_1.workerPaths)(loop, number) }));
    const underWay = workers.flatMap(({ task }) => task !== null && loop.tasks.records[task]?.status === 'parked' ? task : []);
    const reopened = underWay.reduce((next, key) => (0, tasks_js_1.withTask)(next, key, { status: 'open' }), loop);
    return (0, loop_js_1.update)(reopened, { parallel: { ...parallel, workers, branch: parallel.branch || (0, refs_js_1.checkedOut)(loop.folder) } });
}
function resumed(worker) {
    const standing = worker.approval ? {} : { stop: null, detail: '' };
    const phase = worker.phase === 'working' ? 'unfinished' : worker.phase;
    return { ...worker, ...standing, phase, allowance: 0, held_until: 0, work: { ...worker.work, unchanged: 0 } };
}
