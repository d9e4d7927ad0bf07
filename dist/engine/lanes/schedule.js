"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nextTurn = nextTurn;
exports.withOutcome = withOutcome;
exports.readyTasksOf = readyTasksOf;
exports.reserveIteration = reserveIteration;
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const lanes_js_1 = require("../../loop/lanes.js");
const limits_js_1 = require("../../loop/limits.js");
const loop_js_1 = require("../../loop/loop.js");
const outcome_js_1 = require("../../loop/outcome.js");
const questions_js_1 = require("../../loop/questions.js");
const tasks_js_1 = require("../../loop/tasks.js");
const transitions_js_1 = require("../../loop/transitions.js");
const decide_js_1 = require("../../work/plan/decide.js");
const outline_js_1 = require("../../work/plan/outline.js");
const read_js_1 = require("../../work/plan/read.js");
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
        return mayPrompt(loop, worker, busy) ? turn('work') : undefined;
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
function withOutcome(loop) {
    const stopped = (0, lanes_js_1.workersOf)(loop)
        .filter(({ stop }) => stop)
        .sort((a, b) => a.iteration - b.iteration);
    const first = stopped.find(({ number }) => (0, questions_js_1.requestOfWorker)(loop, number)) ?? stopped[0];
    if (first)
        return stoppedLike(loop, first);
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return (0, transitions_js_1.pause)(loop, 'gate-error', `${plan.message} Mend it, and resume.`);
    const { tasks, ready } = readyTasksOf(loop);
    const limit = (0, limits_js_1.limitReached)({ ...loop, phase: 'between' });
    const waitsForPerson = ready.length === 0 && !(0, lanes_js_1.workersOf)(loop).some(({ has_final_claim }) => has_final_claim);
    return limit && !waitsForPerson ? (0, transitions_js_1.fail)(loop, limit) : (0, transitions_js_1.pause)(loop, (0, outcome_js_1.reasonWith)(loop, 'blocked'), (0, decide_js_1.whatIsLeft)(tasks));
}
function stoppedLike(loop, worker) {
    const request = (0, questions_js_1.requestOfWorker)(loop, worker.number);
    const detail = request ? `${worker.detail}\n${whereToLook(loop, worker)}` : worker.detail;
    return { ...(0, loop_js_1.update)(loop, { detail, questions: { shown: request?.id ?? null } }), ...worker.stop };
}
function whereToLook(loop, worker) {
    const place = `The work is in ${(0, node_path_1.resolve)(loop.folder, worker.folder)}`;
    const task = (0, outline_js_1.tasksOf)(loop).find(({ key }) => key === worker.task);
    return task ? `${place}, and this shows it: ralph diff ${loop.id} --task ${task.id}` : place;
}
function readyTasksOf(loop) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal || plan.tasks.length === 0)
        return { tasks: (0, outline_js_1.tasksOf)(loop), ready: [] };
    const tasks = (0, outline_js_1.refreshOutline)(loop, plan);
    return { tasks, ready: longestChainFirst((0, tasks_js_1.readyTasks)(tasks), tasks.filter(tasks_js_1.isLeft)) };
}
function longestChainFirst(ready, left) {
    const lengths = chainLengths(left);
    const rank = ({ id, status }) => (status === 'open' ? (lengths.get(id) ?? 1) : 0);
    return ready.toSorted((a, b) => rank(b) - rank(a));
}
function chainLengths(tasks) {
    const nodes = new Map(tasks.map(({ id, needs }) => [id, { needs, dependants: 0, length: 1 }]));
    const neededBy = (needs) => needs.flatMap((id) => nodes.get(id) ?? []);
    for (const needed of tasks.flatMap(({ needs }) => neededBy(needs)))
        needed.dependants++;
    const known = [...nodes.values()].filter(({ dependants }) => dependants === 0);
    for (const { needs, length } of known) {
        for (const needed of neededBy(needs)) {
            needed.length = Math.max(needed.length, length + 1);
            if (--needed.dependants === 0)
                known.push(needed);
        }
    }
    return new Map([...nodes].map(([id, { length }]) => [id, length]));
}
const SMALLEST_SHARE = 0.01;
function mayPrompt(loop, worker, busy) {
    const iteration = worker.phase === 'between' ? loop.iteration : worker.iteration - 1;
    if ((0, limits_js_1.limitReached)({ ...loop, phase: 'between', iteration }))
        return false;
    const prompting = busy.filter(({ kind }) => kind === 'work').length;
    if (prompting === 0)
        return true;
    if ((0, lanes_js_1.workersOf)(loop).some(({ limited_until }) => limited_until > Date.now()))
        return false;
    const { max_tokens, max_cost } = loop.settings;
    const average = loop.usage.tokens / Math.max(loop.iteration - prompting, 1);
    if (max_tokens && loop.usage.tokens + prompting * average >= max_tokens)
        return false;
    return !max_cost || unallotted(loop) >= SMALLEST_SHARE;
}
function reserveIteration(view, total, tasksLeft) {
    const holding = (0, lanes_js_1.workersOf)(view).filter(({ allowance }) => allowance > 0).length;
    const sharing = Math.max(Math.min(view.settings.parallel, tasksLeft) - holding, 1);
    const allowance = unallotted(view) / sharing;
    const allotted = (0, loop_js_1.update)(view, { worker: { allowance } });
    if ((0, loop_js_1.isCutShort)(view))
        return allotted;
    return (0, loop_js_1.update)(allotted, { phase: 'unfinished', iteration: total + 1, messages: { guidance_given: [] } });
}
function unallotted(loop) {
    const allotted = (0, lanes_js_1.workersOf)(loop).reduce((sum, { allowance }) => sum + allowance, 0);
    return Math.max((loop.settings.max_cost ?? 0) - loop.usage.cost - allotted, 0);
}
