"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.proofOf = proofOf;
exports.proofSoFar = proofSoFar;
exports.witnessesOf = witnessesOf;
exports.endsOnWord = endsOnWord;
const goal_js_1 = require("../loop/goal.js");
const state_js_1 = require("./delivery/state.js");
const state_js_2 = require("./guard/state.js");
const WITNESSES = ['verify', 'hidden check', 'review', 'ci'];
function proofOf(loop) {
    if (loop.status !== 'completed')
        return null;
    return loop.reason === 'bypassed' ? 'unchecked' : proofSoFar(loop);
}
function proofSoFar(loop) {
    if (witnessesOf(loop).length === 0)
        return 'unchecked';
    return (0, state_js_2.openFindings)(loop).length > 0 ? 'doubtful' : 'checked';
}
function witnessesOf(loop) {
    const passed = loop.work.evidence.filter(({ result }) => result === 'pass' || result === 'flaky');
    const gates = WITNESSES.filter((name) => passed.some(({ gate }) => gate === name));
    return gates.filter((name) => name !== 'ci' || state_js_1.deliveryState.of(loop)?.green !== undefined);
}
function endsOnWord({ settings }) {
    const { verify, hidden_check, review, accept, autofix, merge, approve_each } = settings;
    const canClaim = settings.completion_promise !== null || settings.plan !== null || settings.until_moved !== null;
    const hasChecks = verify.length + hidden_check.length > 0 || autofix !== 'none' || merge !== 'never';
    return canClaim && !(0, goal_js_1.isScored)(settings) && !hasChecks && !review && accept.length === 0 && !approve_each;
}
