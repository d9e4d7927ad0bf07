"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gatesOf = gatesOf;
const worktree_js_1 = require("../git/worktree.js");
const claims_js_1 = require("../loop/claims.js");
const gate_js_1 = require("../loop/gate.js");
const CHECKING = [
    ['workers', (_, { worker }) => worker, () => require('./conflicts.js')],
    ['idle', (settings, { work }) => work.unchanged > 0 && !(0, claims_js_1.isScored)(settings), () => require('./idle.js')],
    ['protect', ({ protect }) => protect.length, () => require('./protect.js')],
    [
        'guard',
        ({ verify, guard }, { work }) => verify.length && guard !== 'off' && work.base,
        () => require('./guard.js'),
    ],
    ['verify', ({ verify }) => verify.length, () => require('./verify.js')],
    [
        'hidden check',
        ({ hidden_check }) => hidden_check.length,
        () => require('./hidden/hidden-check.js'),
    ],
    [
        'protect',
        ({ protect, verify, hidden_check }) => protect.length && verify.length + hidden_check.length,
        () => require('./protect.js'),
    ],
    [
        'shown',
        ({ verify, hidden_check }) => verify.length + hidden_check.length,
        () => require('./shown.js'),
    ],
    ['committable', (_, loop) => isCommittedLater(loop), () => require('./committable.js')],
    ['open tasks', ({ plan }) => plan, () => require('./open-tasks.js')],
];
const ASKING = [
    ['review', claims_js_1.hasReview, () => require('./review.js')],
    ['approval', ({ approve_each }) => approve_each, () => require('./approval.js')],
    ['findings', ({ guard }) => guard === 'strict', () => require('../guard/hold.js')],
];
function gatesOf(loop, ofWork = []) {
    return [...(0, gate_js_1.gatesIn)(CHECKING, loop), ...ofWork, ...(0, gate_js_1.gatesIn)(ASKING, loop)];
}
const isCommittedLater = (loop) => (0, claims_js_1.commitsWork)(loop) || (0, claims_js_1.delivers)(loop.settings) || (0, worktree_js_1.worktreeOf)(loop) !== undefined;
