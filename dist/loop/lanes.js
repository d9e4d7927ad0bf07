"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.viewsOf = exports.askingWorker = exports.hasWorktrees = exports.isUnderWay = exports.hasWork = exports.workersOf = void 0;
exports.newWorker = newWorker;
exports.workerView = workerView;
exports.changeWorker = changeWorker;
exports.activityOf = activityOf;
const node_path_1 = require("node:path");
const loop_js_1 = require("./loop.js");
const questions_js_1 = require("./questions.js");
const workersOf = (loop) => loop.parallel?.workers ?? [];
exports.workersOf = workersOf;
const hasWork = ({ task, has_final_claim }) => task !== null || has_final_claim;
exports.hasWork = hasWork;
const isUnderWay = (loop, key) => loop.tasks.current === key || (0, exports.workersOf)(loop).some(({ task }) => task === key);
exports.isUnderWay = isUnderWay;
const hasWorktrees = (loop) => (0, exports.workersOf)(loop).some(({ prepared }) => prepared);
exports.hasWorktrees = hasWorktrees;
const askingWorker = (loop) => (0, exports.workersOf)(loop).find(({ number }) => number === (0, questions_js_1.requestOf)(loop)?.worker);
exports.askingWorker = askingWorker;
function newWorker(place) {
    const { owner, work, messages } = ownPartsOf((0, loop_js_1.newLoop)({ id: '', folder: '' }));
    const worktree = { prepared: false, outdated: false, saved: null, behind: false, conflicts: [] };
    const progress = { iteration: 0, phase: 'between', detail: '', stop: null, task: null };
    return {
        ...place,
        ...worktree,
        ...progress,
        has_final_claim: false,
        allowance: 0,
        limited_until: 0,
        owner,
        work,
        messages,
    };
}
function workerView(loop, number) {
    const parallel = loop.parallel;
    const worker = parallel.workers[number - 1];
    const { iteration, phase, detail, stop, task, owner, work, messages, ...self } = worker;
    const view = (0, loop_js_1.update)(loop, {
        iteration,
        phase,
        owner,
        settings: { plan: parallel.plan },
        work: { ...work, base: parallel.base ?? loop.work.base },
        tasks: { current: task },
        messages: { ...messages, guidance: [...messages.guidance, ...loop.messages.guidance] },
    });
    const standing = loop.status === 'running' ? { detail, ...stop } : {};
    const place = { folder: (0, node_path_1.resolve)(loop.folder, self.folder), worker: { ...self, home: loop.folder } };
    return { ...view, ...standing, ...place, parallel };
}
function changeWorker(whole, number, change) {
    const loop = withGuidanceForAll(whole);
    const before = workerView(loop, number);
    const after = change(before);
    const own = storedWorker(loop, before, after);
    const workers = (0, exports.workersOf)(loop).with(number - 1, own);
    const next = (0, loop_js_1.update)(withSharedParts(loop, before, after), {
        parallel: { ...after.parallel, base: after.work.base, workers },
        iteration: Math.max(loop.iteration, after.iteration),
        phase: workers.some((worker) => (0, exports.hasWork)(worker) && worker.phase !== 'between') ? 'judging' : 'between',
    });
    if (loop.status === 'running' && after.status !== 'completed')
        return next;
    const { status, reason, detail, stopped_by } = after;
    return { ...next, status, reason, detail, stopped_by };
}
function withGuidanceForAll(loop) {
    const { guidance } = loop.messages;
    if (guidance.length === 0)
        return loop;
    const workers = (0, exports.workersOf)(loop).map((worker) => {
        return { ...worker, messages: { ...worker.messages, guidance: [...worker.messages.guidance, ...guidance] } };
    });
    return (0, loop_js_1.update)(loop, { parallel: { ...loop.parallel, workers }, messages: { guidance: [] } });
}
function storedWorker(loop, before, after) {
    const { iteration, phase, status, reason, detail } = after;
    const { home: _, ...self } = after.worker;
    const earlier = (0, exports.workersOf)(loop)[self.number - 1];
    const ownStop = status === 'paused' || status === 'failed' ? { status, reason } : null;
    const standing = loop.status === 'running' ? { stop: ownStop, detail } : { stop: earlier.stop, detail: earlier.detail };
    const allowance = Math.max(self.allowance - (after.usage.cost - before.usage.cost), 0);
    const task = after.tasks.current;
    return { ...self, ...ownPartsOf(after), ...standing, iteration, phase, task, allowance };
}
function ownPartsOf(view) {
    const { cursor, handed_at, job } = view.owner;
    const { base: _base, ...work } = view.work;
    const { notices: _notices, ...messages } = view.messages;
    return { owner: { cursor, handed_at, job }, work, messages };
}
function withSharedParts(loop, before, after) {
    const ownKeys = [before.tasks.current, after.tasks.current];
    const ownRecords = Object.entries(after.tasks.records).filter(([key]) => ownKeys.includes(key));
    const records = { ...loop.tasks.records, ...Object.fromEntries(ownRecords) };
    const { usage, memory, questions, edits, sandbox, refused, unavailable, gates } = after;
    const { evidence } = after.work.evidence === before.work.evidence ? loop.work : after.work;
    return (0, loop_js_1.update)(loop, {
        usage,
        memory,
        questions,
        edits,
        sandbox,
        refused,
        unavailable,
        gates,
        settings: { ...after.settings, plan: loop.settings.plan },
        tasks: { records, steered: after.tasks.steered, blocked_in_a_row: after.tasks.blocked_in_a_row },
        work: { evidence: evidence.length > 0 ? evidence : loop.work.evidence },
        messages: { notices: after.messages.notices },
    });
}
function activityOf(loop, worker) {
    if (!(0, exports.hasWork)(worker))
        return 'idle';
    if (worker.stop || loop.status !== 'running')
        return 'stopped';
    return worker.phase === 'judging' ? 'checking' : 'working';
}
const viewsOf = (loop) => (0, exports.workersOf)(loop).map(({ number }) => workerView(loop, number));
exports.viewsOf = viewsOf;
