"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.judgeIteration = judgeIteration;
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const list_js_1 = require("../gates/list.js");
const edits_js_1 = require("../loop/edits.js");
const gate_js_1 = require("../loop/gate.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const driven_js_1 = require("../store/driven.js");
const decide_js_1 = require("../work/decide.js");
const list_js_2 = require("../work/list.js");
const carry_out_js_1 = require("./carry-out.js");
const driver_js_1 = require("./driver.js");
const judge_js_1 = require("./judge.js");
const lane_js_1 = require("./lane.js");
const settle_js_1 = require("./settle.js");
const MOST_ROUNDS = 3;
async function judgeIteration(ended, driver, round = 1) {
    if ((0, edits_js_1.hasEdits)(ended))
        return (0, driven_js_1.whileDriving)(ended, (current) => (0, edits_js_1.pauseForEdits)(current, (0, locate_js_1.liveFile)(current)));
    const lane = new lane_js_1.Lane(await (0, settle_js_1.settleFiles)(ended), driver);
    const { loop, isClaimDue } = await takeRound(lane).finally(() => lane.close());
    if (!isClaimDue)
        return loop;
    if (round < MOST_ROUNDS)
        return judgeIteration(loop, driver, round + 1);
    const detail = 'Not all of the best files can be brought back. Put back or delete those that were left, and resume.';
    return (0, driver_js_1.interrupt)(loop, 'gate-error', detail);
}
async function takeRound(lane) {
    const work = (0, list_js_2.workOf)(lane.loop);
    let verdict = (await offBranch(lane)) ?? (await (0, judge_js_1.ask)(lane, 'claim', () => readClaim(lane, work)));
    if (verdict.kind !== 'pause')
        verdict = await (0, judge_js_1.judge)(lane, (0, list_js_1.gatesOf)(lane.loop, work.gates));
    while (!lane.signal.aborted) {
        verdict = (await offBranch(lane)) ?? verdict;
        const outcome = work.decide(await work.stateOf(lane), lane.claim, verdict);
        const result = await (0, carry_out_js_1.carryOut)(lane, outcome, verdict);
        if (result.kind === 'ended')
            return result;
        verdict = result;
    }
    return (0, carry_out_js_1.abandonRound)(lane);
}
async function offBranch(lane) {
    const branch = await (0, persons_edits_js_1.leftBranch)(lane.loop);
    if (!branch)
        return undefined;
    lane.take((0, decide_js_1.nothing)());
    return { kind: 'pause', reason: 'interrupted', detail: (0, persons_edits_js_1.switchBack)(branch) };
}
async function readClaim(lane, work) {
    const claim = questionIn(lane.loop.work.signal) ?? (await work.claim(lane));
    lane.take(claim);
    return (0, gate_js_1.pass)();
}
function questionIn(signal) {
    if (signal.kind !== 'blocked' && signal.kind !== 'approval')
        return undefined;
    const { kind, text } = signal;
    const detail = kind === 'blocked' ? `The agent is blocked: ${(0, text_js_1.clip)(text, 1000)}` : `The agent asks for approval: ${text}`;
    return { kind: 'question', detail, question: { kind, text } };
}
