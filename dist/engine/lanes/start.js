"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startWorkers = startWorkers;
const refs_js_1 = require("../../git/refs.js");
const worker_tree_js_1 = require("../../git/worker-tree.js");
const lanes_js_1 = require("../../loop/lanes.js");
const loop_js_1 = require("../../loop/loop.js");
const questions_js_1 = require("../../loop/questions.js");
const tasks_js_1 = require("../../loop/tasks.js");
const land_js_1 = require("../../steps/land.js");
const driven_js_1 = require("../../store/driven.js");
const outline_js_1 = require("../../work/plan/outline.js");
const land_js_2 = require("./land.js");
const worktrees_js_1 = require("./worktrees.js");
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
    if (now.settings.setup && views.some(({ worker }) => !worker.prepared))
        emit({ type: 'wait', text: `Setting up the worktrees: ${now.settings.setup}` });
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
