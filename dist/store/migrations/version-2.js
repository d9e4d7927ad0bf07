"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withOldVerdict = void 0;
exports.fromVersion2 = fromVersion2;
exports.restorePointFromVersion2 = restorePointFromVersion2;
exports.questionsOf = questionsOf;
exports.newGuardState = newGuardState;
function fromVersion2(stored) {
    const old = stored;
    const { approval: _, parallel, owner, gates, work, ...loop } = old;
    return {
        ...loop,
        predates_sandbox: true,
        owner: { ...owner, cursor: newCursor(owner.cursor) },
        work: newWork(work),
        questions: questionsIn(old),
        gates: { ...gates, guard: loop.status === 'completed' ? (0, exports.withOldVerdict)(gates.guard) : newGuardState(gates.guard) },
        ...(parallel && { parallel: { ...parallel, workers: parallel.workers.map(newWorker) } }),
    };
}
function restorePointFromVersion2(point) {
    const { approval, ...stop } = point.stop;
    const proof = point.proof && { ...point.proof, guard: (0, exports.withOldVerdict)(point.proof.guard) };
    return { ...point, stop, proof, questions: questionsOf(approval, point.current) };
}
function questionsOf(approval, task) {
    if (!approval)
        return { open: [], shown: null, asked: 0 };
    return { open: [{ ...asQuestion(approval), id: 'q1', task }], shown: 'q1', asked: 1 };
}
function newGuardState(state) {
    const { findings } = (state ?? {});
    if (!Array.isArray(findings))
        return state;
    const asFinding = (what) => (typeof what === 'string' ? { kind: 'unknown', key: what, what } : what);
    return { ...state, findings: findings.map(asFinding) };
}
function questionsIn({ approval, parallel, tasks }) {
    const asked = [];
    for (const worker of parallel?.workers ?? []) {
        if (worker.approval)
            asked.push({ ...asQuestion(worker.approval), task: worker.task, worker: worker.number });
    }
    if (approval && asked.length === 0)
        asked.push({ ...asQuestion(approval), task: tasks.current });
    for (const [task, { status, parked_as, note }] of Object.entries(tasks.records)) {
        if (status === 'parked' && parked_as === 'blocked')
            asked.push({ kind: 'blocked', text: note, task });
    }
    const open = asked.map((question, index) => ({ ...question, id: `q${index + 1}` }));
    const shown = open.find(({ kind, text }) => kind === 'approval' && text === approval?.request);
    return { open, shown: shown?.id ?? null, asked: open.length };
}
function asQuestion({ request, tasks, content }) {
    const question = { kind: 'approval', text: request };
    if (content)
        return { ...question, finished: 'whole', content };
    return tasks ? { ...question, finished: 'task' } : question;
}
function newWork({ move, ...work }) {
    if (!move)
        return { ...work, step: null };
    const { isReturn, ...change } = move;
    return { ...work, step: { ...change, kind: isReturn ? 'bring-back' : 'set-aside' } };
}
function newWorker({ approval: _, landing, carry, closing, held_until, ...worker }) {
    const work = newWork(worker.work);
    const step = landing ? { kind: 'land', ...landing } : work.step;
    const renamed = { saved: carry, has_final_claim: closing, limited_until: held_until };
    return { ...worker, ...renamed, behind: false, work: { ...work, step } };
}
function newCursor(cursor) {
    if (!cursor || !('untold' in cursor))
        return cursor;
    const { untold, ...rest } = cursor;
    return { ...rest, unreported: untold };
}
const withOldVerdict = (state) => ({
    findings: [],
    sent: [],
    ...newGuardState(state),
    shown: { by: ['the gates of an earlier release'] },
});
exports.withOldVerdict = withOldVerdict;
