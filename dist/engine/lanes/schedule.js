"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nextTurn = nextTurn;
const lanes_js_1 = require("../../loop/lanes.js");
const limits_js_1 = require("../../loop/limits.js");
const questions_js_1 = require("../../loop/questions.js");
const tasks_js_1 = require("../../loop/tasks.js");
const shares_js_1 = require("./shares.js");
function nextTurn(loop, backlog, busy) {
    const free = (0, lanes_js_1.workersOf)(loop).filter(({ number }) => !busy.some(({ worker }) => worker === number));
    const inOrder = [...free.filter(lanes_js_1.hasWork), ...free.filter((worker) => !(0, lanes_js_1.hasWork)(worker))];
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
    if (worker.stop && !(0, questions_js_1.requestOfWorker)(loop, worker.number))
        return undefined;
    if (worker.task !== null && !left.some(({ key }) => key === worker.task))
        return turn('drop');
    if (worker.stop)
        return undefined;
    if ((0, lanes_js_1.hasWork)(worker) && worker.phase === 'judging')
        return turn('judge');
    if (isStopping(loop))
        return undefined;
    const isDue = worker.task !== null || (worker.has_final_claim && left.length === 0);
    if (isDue)
        return (0, shares_js_1.mayPrompt)(loop, worker, busy) ? turn('work') : undefined;
    if (left.length === 0)
        return busy.length === 0 && !(0, lanes_js_1.workersOf)(loop).some(lanes_js_1.hasWork) ? turn('close') : undefined;
    if (worker.number > loop.settings.parallel || (0, limits_js_1.limitReached)({ ...loop, phase: 'between' }))
        return undefined;
    const task = taskToBegin(loop, tasks, ready, busy);
    return task && { kind: 'begin', worker: worker.number, task: task.key };
}
const isStopping = (loop) => (0, lanes_js_1.workersOf)(loop).some(({ stop, number }) => stop && !(0, questions_js_1.requestOfWorker)(loop, number));
function taskToBegin(loop, tasks, ready, busy) {
    const beginning = busy.flatMap((turn) => (turn.kind === 'begin' ? [turn.task] : []));
    const taken = new Set([...beginning, ...(0, lanes_js_1.workersOf)(loop).map(({ task }) => task)]);
    const next = ready.find(({ key }) => !taken.has(key));
    const othersGoOn = tasks.some(({ key, parked_as }) => taken.has(key) && parked_as !== 'stuck');
    return next?.status === 'parked' && othersGoOn ? undefined : next;
}
