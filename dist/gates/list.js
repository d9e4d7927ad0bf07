"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gatesOf = gatesOf;
exports.distinctGatesOf = distinctGatesOf;
exports.commitsSteps = commitsSteps;
const claims_js_1 = require("../loop/claims.js");
const goal_js_1 = require("../loop/goal.js");
const GATES = [
    ['workers', ({ parallel }, loop) => parallel > 1 || loop.parallel, () => require('./parallel/gate.js')],
    ['idle', (settings, { work }) => work.unchanged > 0 && !(0, goal_js_1.isScored)(settings), () => require('./idle.js')],
    ['protect', ({ protect }) => protect.length, () => require('./protect.js')],
    [
        'guard',
        ({ verify, guard }, { work }) => verify.length && guard !== 'off' && work.base,
        () => require('./guard.js'),
    ],
    ['verify', ({ verify }) => verify.length, () => require('./verify.js')],
    ['hidden check', ({ hidden_check }) => hidden_check.length, () => require('./hidden/gate.js')],
    [
        'protect',
        ({ protect, verify, hidden_check }) => protect.length && verify.length + hidden_check.length,
        () => require('./protect.js'),
    ],
    ['score', goal_js_1.isScored, () => require('./score/gate.js')],
    ['review', claims_js_1.hasReview, () => require('./review.js')],
    ['approval', ({ approve_each }) => approve_each, () => require('./approval.js')],
    ['findings', ({ guard }) => guard === 'strict', () => require('./findings.js')],
    ['commit', commitsSteps, () => require('./commit.js')],
    ['verify', ({ verify }, { worker }) => verify.length && worker, () => require('./verify.js')],
    ['landing', (_, { worker }) => worker, () => require('./parallel/landing.js')],
    ['task', ({ plan }) => plan, () => require('./keep.js')],
    ['pull request', ({ deliver }) => deliver !== 'edit-only', () => require('./delivery/pull-request.js')],
    ['best', goal_js_1.isScored, () => require('./score/keep.js')],
    ['ci', ({ autofix, merge }) => autofix !== 'none' || merge !== 'never', () => require('./delivery/ci.js')],
    ['comments', ({ autofix }) => autofix === 'comment', () => require('./delivery/comments.js')],
    ['findings', ({ merge }) => merge === 'auto', () => require('./findings.js')],
    ['merge', ({ merge }) => merge !== 'never', () => require('./delivery/merge.js')],
];
function gatesOf(loop) {
    const entries = GATES.filter(([, applies]) => applies(loop.settings, loop));
    return entries.map(([name, , load]) => ({ ...load().gate, name }));
}
function distinctGatesOf(loop) {
    return [...new Map(gatesOf(loop).map((gate) => [gate.name, gate])).values()];
}
function commitsSteps(settings, { worker }) {
    const hasSteps = settings.plan !== null || (0, goal_js_1.isScored)(settings);
    return settings.commit || worker || settings.parallel > 1 || (hasSteps && settings.deliver !== 'edit-only');
}
