"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ensureCommitted = ensureCommitted;
const branch_js_1 = require("../git/branch.js");
const run_js_1 = require("../git/run.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const list_js_1 = require("../hosts/list.js");
const gate_js_1 = require("../loop/gate.js");
const loop_js_1 = require("../loop/loop.js");
const commit_js_1 = require("../steps/commit.js");
const description_js_1 = require("./description.js");
async function ensureCommitted(context) {
    const { folder } = context.loop;
    const { branch } = (0, delivery_state_js_1.deliveryOf)(context.loop);
    if (!context.loop.worker && (await (0, branch_js_1.currentBranch)(folder)) !== branch) {
        return (0, gate_js_1.retry)('on the wrong branch', `Not done: the work must be on the branch ${branch}. Switch back to it, with your changes.`);
    }
    const judged = await context.snapshot();
    const uncommitted = (await (0, branch_js_1.hasUncommitted)(folder)) && (await commit(context));
    if (uncommitted)
        return uncommitted;
    const committed = await context.snapshot(true);
    if (committed?.content === judged?.content && (await (0, run_js_1.isClean)(folder)))
        return undefined;
    return (0, gate_js_1.retry)('files changed after the gates had passed', 'Files changed after the gates had passed, perhaps through a git hook. Look them over, then finish again.');
}
async function commit(context) {
    const { loop } = context;
    if (await isAgentsTurn(loop)) {
        const request = 'The gates pass. Commit all your work now, without pushing, then finish again.';
        return {
            ...(0, gate_js_1.retry)('the work is not committed', request),
            changes: delivery_state_js_1.deliveryState.set(loop, { asked_to_commit: true }),
        };
    }
    context.ensureWanted();
    const message = `${(0, description_js_1.pullTitle)(context)}\n\nRalph loop ${loop.id}, iteration ${loop.iteration}.\n`;
    const obstacle = await (0, branch_js_1.commitAll)(loop.folder, message);
    return obstacle ? (0, commit_js_1.commitFailed)(obstacle) : undefined;
}
async function isAgentsTurn(loop) {
    const isLastIteration = loop.iteration === loop.settings.max_iterations;
    if ((0, loop_js_1.hasRunner)(loop) || isLastIteration || (0, delivery_state_js_1.deliveryOf)(loop).asked_to_commit)
        return false;
    return (await (0, list_js_1.hostNamed)(loop.settings.host)).agentCommits;
}
