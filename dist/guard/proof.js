"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.proofOf = proofOf;
exports.proofSoFar = proofSoFar;
exports.provingGatesOf = provingGatesOf;
exports.endsOnWord = endsOnWord;
const delivery_state_js_1 = require("../github/delivery-state.js");
const claims_js_1 = require("../loop/claims.js");
const evidence_js_1 = require("../loop/evidence.js");
const goal_js_1 = require("../loop/goal.js");
const state_js_1 = require("./state.js");
const PROVING_GATES = ['verify', 'hidden check', 'review', 'ci'];
function proofOf(loop) {
    if (loop.status !== 'completed')
        return null;
    return loop.reason === 'bypassed' ? 'unchecked' : proofSoFar(loop);
}
function proofSoFar(loop) {
    if ((0, state_js_1.openFindings)(loop).length > 0)
        return 'doubtful';
    return provingGatesOf(loop).length > 0 ? 'checked' : 'unchecked';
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
    return (0, claims_js_1.canClaim)(settings) && !(0, goal_js_1.isScored)(settings) && !hasChecks && !(0, claims_js_1.hasReview)(settings) && !approve_each;
}
