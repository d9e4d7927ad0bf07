"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.PROOFS = void 0;
exports.proofOf = proofOf;
exports.proofSoFar = proofSoFar;
exports.proofOfTask = proofOfTask;
exports.provingGatesOf = provingGatesOf;
exports.endsOnWord = endsOnWord;
const delivery_state_js_1 = require("../github/delivery-state.js");
const claims_js_1 = require("../loop/claims.js");
const evidence_js_1 = require("../loop/evidence.js");
const state_js_1 = require("./state.js");
exports.PROOFS = ['checked', 'unbroken', 'unchecked', 'doubtful'];
const PROVING_GATES = ['verify', 'hidden check', 'review', 'ci'];
function proofOf(loop) {
    if (loop.status !== 'completed')
        return null;
    return loop.reason === 'bypassed' ? 'unchecked' : proofSoFar(loop);
}
function proofSoFar(loop) {
    if ((0, state_js_1.openFindings)(loop).length > 0)
        return 'doubtful';
    if (provingGatesOf(loop).length === 0)
        return 'unchecked';
    const { shown } = state_js_1.guardState.of(loop);
    const proofs = [
        ...Object.keys(loop.tasks.records).map((key) => proofOfTask(loop, key)),
        shown && proofBy(loop, shown),
    ];
    return exports.PROOFS.findLast((proof) => proofs.includes(proof)) ?? proofBy(loop, undefined);
}
function proofOfTask(loop, key) {
    const record = loop.tasks.records[key];
    if (record?.status !== 'done')
        return null;
    return (0, state_js_1.openFindings)(loop).some(({ task }) => task === key) ? 'doubtful' : proofBy(loop, record.shown);
}
function proofBy(loop, shown) {
    if (shown?.by.length)
        return 'checked';
    const gates = provingGatesOf(loop);
    if (gates.includes('review'))
        return 'checked';
    if (shown?.isUnchecked || (!shown && gates.length === 0))
        return 'unchecked';
    return !shown && state_js_1.guardState.of(loop).shown?.by.length ? 'checked' : 'unbroken';
}
function provingGatesOf(loop) {
    const passed = loop.work.evidence.filter(evidence_js_1.isPass);
    const gates = PROVING_GATES.filter((name) => passed.some(({ gate }) => gate === name));
    const { green, pushed } = delivery_state_js_1.deliveryState.of(loop) ?? {};
    const isGreen = green !== undefined && green === pushed?.commit;
    return gates.filter((name) => name !== 'ci' || isGreen);
}
function endsOnWord({ settings }) {
    const { verify, hidden_check, autofix, merge, approve_each } = settings;
    const hasChecks = verify.length + hidden_check.length > 0 || autofix !== 'none' || merge !== 'never';
    return (0, claims_js_1.canClaim)(settings) && !(0, claims_js_1.isScored)(settings) && !hasChecks && !(0, claims_js_1.hasReview)(settings) && !approve_each;
}
