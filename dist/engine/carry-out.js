"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.abandonRound = void 0;
exports.carryOut = carryOut;
const list_js_1 = require("../delivery/list.js");
const list_js_2 = require("../gates/list.js");
const refs_js_1 = require("../git/refs.js");
const claims_js_1 = require("../loop/claims.js");
const gate_js_1 = require("../loop/gate.js");
const loop_js_1 = require("../loop/loop.js");
const memory_js_1 = require("../loop/memory.js");
const outcome_js_1 = require("../loop/outcome.js");
const good_js_1 = require("../steps/good.js");
const driven_js_1 = require("../store/driven.js");
const decide_js_1 = require("../work/decide.js");
const list_js_3 = require("../work/list.js");
const driver_js_1 = require("./driver.js");
const judge_js_1 = require("./judge.js");
const list_js_4 = require("./list.js");
const settle_js_1 = require("./settle.js");
const MOST_COMMITS = 3;
async function carryOut(lane, outcome, verdict) {
    if (outcome.kind === 'merge-again')
        return endRound(lane, (loop) => (0, loop_js_1.update)(loop, { worker: { behind: true } }));
    if (outcome.kind === 'keep') {
        const kept = await keep(lane, outcome);
        if (kept.kind !== 'pass')
            return kept;
    }
    let ending = outcome.kind === 'keep' || outcome.kind === 'set-aside' ? outcome.next : outcome;
    if (ending.kind === 'complete') {
        const delivered = await (0, judge_js_1.judge)(lane, (0, list_js_1.deliveryStagesOf)(lane.loop));
        if (delivered.kind !== 'pass')
            return delivered;
        ending = { ...ending, reason: delivered.reason ?? ending.reason };
    }
    if (lane.signal.aborted)
        return (0, exports.abandonRound)(lane);
    const withStep = outcome.kind === 'set-aside' ? await list_js_4.parts.moves().planSetAsideOf(lane.loop, outcome) : undefined;
    const round = await endRound(lane, (current) => {
        const judged = [verdict.changes ?? {}, ending.changes ?? {}].reduce(loop_js_1.update, withRejection(current, lane.claim, verdict));
        const loop = withStep?.(judged) ?? judged;
        if (outcome === ending || ending.kind !== 'go-on' || !(0, list_js_3.workOf)(loop).isClaimDue?.(loop))
            return (0, outcome_js_1.withEnding)(loop, ending);
        return (0, loop_js_1.update)(loop, { messages: { feedback: ending.feedback } });
    });
    const { status, phase, worker } = round.loop;
    return { ...round, isClaimDue: status === 'running' && phase === 'judging' && !worker };
}
const abandonRound = (lane) => endRound(lane, undefined);
exports.abandonRound = abandonRound;
async function keep(lane, { message, tasks, next }) {
    const { loop } = lane;
    const isForDelivery = lane.moment === 'claim' && (0, claims_js_1.delivers)(loop.settings);
    if ((0, claims_js_1.commitsWork)(loop) && !isForDelivery) {
        const committed = await commit(lane, message);
        if (committed.kind !== 'pass')
            return committed;
    }
    if (loop.worker)
        return list_js_4.parts.landing().land(lane);
    if (isForDelivery || (lane.moment === 'claim' && !(0, claims_js_1.commitsWork)(loop) && !loop.settings.plan))
        return (0, gate_js_1.pass)();
    return (0, judge_js_1.askUnlessOverruled)(lane, 'task', async () => {
        const work = (0, list_js_3.workOf)(loop);
        const files = await lane.snapshot();
        await lane.keepFiles(work.keptName ?? (0, good_js_1.keptName)(loop));
        const told = next.kind === 'go-on' ? { work: { signal: { kind: 'none' } }, messages: { feedback: next.feedback } } : {};
        lane.remember((now) => (0, loop_js_1.update)((0, good_js_1.withKept)(work.withKept?.(now, files) ?? now, files, tasks), told));
        return (0, gate_js_1.pass)();
    });
}
async function commit(lane, message) {
    const head = await (0, refs_js_1.headOf)(lane.loop.folder);
    for (let round = 1;; round++) {
        const present = await (0, refs_js_1.headOf)(lane.loop.folder);
        const amends = present !== head && present !== lane.start?.head;
        const commitWork = () => list_js_4.parts.commit().commitWork(lane, message, (0, list_js_3.ownFilesOf)(lane.loop), amends);
        const committed = await (0, judge_js_1.askUnlessOverruled)(lane, 'commit', commitWork);
        if (!committed.isReworked)
            return committed;
        if (round === MOST_COMMITS) {
            return (0, gate_js_1.fail)('a git hook keeps changing files', 'Not done: a git hook changes the files at every commit. Find out why.');
        }
        const checked = await (0, judge_js_1.judge)(lane, (0, list_js_2.gatesOf)(lane.loop).filter(({ name }) => name === 'verify' || name === 'protect'));
        if (checked.kind !== 'pass')
            return checked;
    }
}
function withRejection(loop, claim, verdict) {
    const rejection = (0, decide_js_1.rejectionOf)(claim, verdict);
    if (!rejection || claim.kind === 'try')
        return loop;
    const { detail, output = '' } = rejection;
    const line = output.split('\n').find((each) => /fail|error|not ok|[✖✗×]/i.test(each));
    return (0, memory_js_1.rememberTry)(loop, line ? `${detail}: ${line}` : detail);
}
async function endRound(lane, change) {
    const seen = await lane.seen();
    const next = (0, driver_js_1.once)(lane.judged, (current) => {
        const idle = (0, loop_js_1.update)(current, { owner: { judge: undefined, job: undefined } });
        return change && current.status === 'running' ? change((0, loop_js_1.update)(idle, { ...seen, detail: '' })) : idle;
    });
    const loop = next ? await (0, settle_js_1.finishStep)(next) : (0, driven_js_1.whileOwning)(lane.judged, withoutOwnMark);
    return { kind: 'ended', loop, isClaimDue: false };
}
function withoutOwnMark(loop) {
    return loop.owner.judge?.pid === process.pid ? (0, loop_js_1.update)(loop, { owner: { judge: undefined } }) : loop;
}
