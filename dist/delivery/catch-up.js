"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.catchUp = catchUp;
const text_js_1 = require("../base/text.js");
const branch_js_1 = require("../git/branch.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const protected_js_1 = require("../guard/protected.js");
const gate_js_1 = require("../loop/gate.js");
const activity_js_1 = require("../store/activity.js");
async function catchUp(context, how) {
    const { folder } = context.loop;
    const { remote, fork, base, branch } = (0, delivery_state_js_1.deliveryOf)(context.loop);
    if (!context.loop.worker && (await (0, branch_js_1.currentBranch)(folder)) !== branch) {
        return (0, gate_js_1.blocked)(`The pull request ${how} ${base}, but ${branch} is not checked out. Switch back to it, and resume.`);
    }
    const baseRemote = fork?.upstream ?? remote;
    const tip = await (0, branch_js_1.fetchBranch)(folder, baseRemote, base);
    if (await (0, branch_js_1.contains)(folder, 'HEAD', tip))
        return (0, gate_js_1.wait)(`GitHub to see that the branch is up to date with ${base}`);
    const conflicts = await (0, activity_js_1.asSpan)(context.loop, 'tool', () => (0, branch_js_1.beginMerge)(folder, tip));
    await compareWith(context, tip);
    const task = conflicts.length > 0
        ? `Resolve the conflicts in these files:\n${(0, text_js_1.bullets)(conflicts, 50)}`
        : 'Check that the result still works.';
    return (0, gate_js_1.retry)(`the branch ${how} ${base}`, `Not done: the branch ${how} ${base}, so Ralph has begun merging ${baseRemote}/${base} into it. ${task}`);
}
async function compareWith(context, commit) {
    const { loop } = context;
    if (loop.work.base) {
        const tree = await (0, branch_js_1.treeOfCommit)(loop.folder, commit);
        context.remember({ work: { base: { ...loop.work.base, head: commit, tree } } });
    }
    if (loop.settings.protect.length > 0)
        (0, protected_js_1.protectFiles)(loop);
}
