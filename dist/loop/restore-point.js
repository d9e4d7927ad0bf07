"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.restorePointOf = restorePointOf;
exports.restorePointAfter = restorePointAfter;
exports.reopened = reopened;
exports.withUntickedOpen = withUntickedOpen;
exports.withoutVerdict = withoutVerdict;
exports.withRestorePoint = withRestorePoint;
exports.mapRecords = mapRecords;
exports.iterationIn = iterationIn;
const loop_js_1 = require("./loop.js");
const questions_js_1 = require("./questions.js");
const tasks_js_1 = require("./tasks.js");
const transitions_js_1 = require("./transitions.js");
function restorePointOf(loop) {
    const { iteration, status, reason, detail, questions, tasks, work } = loop;
    const stop = { status, reason, detail };
    const proof = status === 'completed' ? { evidence: work.evidence, guard: loop.gates.guard } : undefined;
    return {
        iteration,
        records: tasks.records,
        current: tasks.current,
        good: work.good?.tree,
        head: work.good?.head,
        stop,
        questions,
        proof,
    };
}
function restorePointAfter(later, ended) {
    const { iteration, task } = ended;
    if (later.proof && iteration === later.iteration)
        return later;
    const records = mapRecords(later.records, (record, key) => recordAfter(record, iteration, key === task));
    const hasKept = Object.values(records).some(({ finished }) => finished === iteration);
    const current = task && records[task]?.status !== 'done' ? task : null;
    return { iteration, records, current, good: hasKept ? undefined : ended.good };
}
function recordAfter(record, iteration, wasAtWork) {
    const isLater = Math.max(record.began, record.finished ?? 0) > iteration;
    if (!isLater && !(wasAtWork && record.status === 'parked'))
        return record;
    const earlier = (0, tasks_js_1.keptOf)(record).filter(({ finished = 0 }) => finished <= iteration);
    const last = earlier.at(-1);
    if (!last)
        return reopened(record);
    const isReworked = record.began <= iteration || (wasAtWork && last.finished !== iteration);
    if (isReworked)
        return { ...reopened(record), id: record.id, earlier, guidance: record.guidance };
    return { ...reopened(record), ...last, id: record.id, status: 'done', earlier: earlier.slice(0, -1) };
}
function reopened({ iterations, tokens, cost }) {
    return { ...tasks_js_1.BLANK_TASK, iterations, tokens, cost };
}
function withUntickedOpen(loop, tasks) {
    const unticked = tasks.filter(({ key, status }) => status === 'open' && loop.tasks.records[key]?.status === 'done' && !loop.tasks.steered[key]);
    const open = { status: 'open', work: undefined, earlier: undefined };
    return unticked.reduce((next, { key }) => (0, tasks_js_1.withTask)(next, key, open), loop);
}
function withoutVerdict(loop, detail) {
    const hasClaimed = loop.phase === 'judging' || loop.status === 'completed';
    const unclaimed = hasClaimed ? (0, loop_js_1.update)(loop, { phase: 'between', messages: { feedback: [] } }) : loop;
    const next = withoutFinalClaim((0, loop_js_1.update)(unclaimed, { work: { evidence: [], signal: { kind: 'none' } } }));
    if (loop.status !== 'completed' && !(0, questions_js_1.isAboutTask)((0, questions_js_1.requestOf)(loop)))
        return next;
    const unasked = (0, questions_js_1.withoutQuestions)(next, questions_js_1.isAboutTask);
    return (0, transitions_js_1.pause)((0, loop_js_1.update)(unasked, { owner: { process: null } }), 'user', detail, 'person');
}
function withoutFinalClaim(loop) {
    if (!loop.parallel)
        return loop;
    const workers = loop.parallel.workers.map((worker) => worker.has_final_claim ? { ...worker, has_final_claim: false, phase: 'between' } : worker);
    return (0, loop_js_1.update)(loop, { parallel: { ...loop.parallel, workers } });
}
function withRestorePoint(loop, point, detail) {
    const { records, current, stop, questions, proof } = point;
    const restored = mapRecords({ ...records, ...loop.tasks.records }, ({ iterations, tokens, cost }, key) => {
        return { ...(records[key] ?? tasks_js_1.BLANK_TASK), iterations, tokens, cost };
    });
    const skipped = loop.tasks.skipped.filter((key) => restored[key]?.status !== 'done');
    const isReopened = ({ kind, task }) => kind === 'blocked' && task !== null && restored[task]?.status !== 'parked';
    const next = (0, questions_js_1.withoutQuestions)((0, loop_js_1.update)(loop, { tasks: { records: restored, current, skipped } }), isReopened);
    if (proof) {
        const proven = (0, loop_js_1.update)(next, {
            phase: 'between',
            work: { evidence: proof.evidence },
            gates: { guard: proof.guard },
        });
        return { ...proven, ...stop, stopped_by: null };
    }
    if (loop.status !== 'paused')
        return next;
    if (stop?.status === 'paused')
        return { ...(0, loop_js_1.update)(next, { questions: { ...questions, asked: loop.questions.asked } }), ...stop };
    const isOutdated = loop.reason === 'blocked' && loop.settings.plan;
    return isOutdated ? (0, transitions_js_1.pause)((0, loop_js_1.update)(next, { owner: { process: null } }), 'user', detail, 'person') : next;
}
function mapRecords(records, change) {
    return Object.fromEntries(Object.entries(records).map(([key, record]) => [key, change(record, key)]));
}
function iterationIn(name) {
    const number = Number(/\d+/.exec(name)?.[0] ?? Infinity);
    return name.startsWith('before-') ? number - 1 : number;
}
