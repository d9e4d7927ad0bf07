"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nextTurn = nextTurn;
const limits_js_1 = require("../../loop/limits.js");
const tasks_js_1 = require("../../loop/tasks.js");
const workers_js_1 = require("../../loop/workers.js");
const shares_js_1 = require("./shares.js");
function nextTurn(loop, backlog, busy) {
    const free = (0, workers_js_1.workersOf)(loop).filter(({ number }) => !busy.some(({ worker }) => worker === number));
    const inOrder = [...free.filter(workers_js_1.isEngaged), ...free.filter((worker) => !(0, workers_js_1.isEngaged)(worker))];
    for (const worker of inOrder) {
        const turn = turnOf(worker, loop, backlog, busy);
        if (turn)
            return turn;
    }
    return undefined;
}
function turnOf(worker, loop, { tasks, ready }, busy) {
    const turn = (kind) => ({ kind, worker: worker.number });
    const left = tasks.filter(tasks_js_1.isLeft);
    if (worker.stop && !worker.approval)
        return undefined;
    if (worker.task !== null && !left.some(({ key }) => key === worker.task))
        return turn('drop');
    if (worker.stop)
        return undefined;
    if ((0, workers_js_1.isEngaged)(worker) && worker.phase === 'judging')
        return turn('judge');
    if (isHeld(loop))
        return undefined;
    const hasWork = worker.task !== null || (worker.closing && left.length === 0);
    if (hasWork)
        return (0, shares_js_1.mayPrompt)(loop, worker, busy) ? turn('work') : undefined;
    if (left.length === 0)
        return busy.length === 0 && !(0, workers_js_1.workersOf)(loop).some(workers_js_1.isEngaged) ? turn('close') : undefined;
    if (worker.number > loop.settings.parallel || (0, limits_js_1.limitReached)({ ...loop, phase: 'between' }))
        return undefined;
    const task = taskToBegin(loop, tasks, ready, busy);
    return task && { kind: 'begin', worker: worker.number, task: task.key };
}
const isHeld = (loop) => (0, workers_js_1.workersOf)(loop).some(({ stop, approval }) => stop && !approval);
function taskToBegin(loop, tasks, ready, busy) {
    const beginning = busy.flatMap((turn) => (turn.kind === 'begin' ? [turn.task] : []));
    const taken = new Set([...beginning, ...(0, workers_js_1.workersOf)(loop).map(({ task }) => task)]);
    const next = ready.find(({ key }) => !taken.has(key));
    const othersGoOn = tasks.some(({ key, parked_as }) => taken.has(key) && parked_as !== 'stuck');
    return next?.status === 'parked' && othersGoOn ? undefined : next;
}
