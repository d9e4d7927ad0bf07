"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.merged = void 0;
exports.onDelivered = onDelivered;
exports.closedOrMoved = closedOrMoved;
exports.catchUp = catchUp;
const text_js_1 = require("../base/text.js");
const branch_js_1 = require("../git/branch.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const pulls_js_1 = require("../github/pulls.js");
const protected_js_1 = require("../guard/protected.js");
const gate_js_1 = require("../loop/gate.js");
const activity_js_1 = require("../store/activity.js");
const outages_js_1 = require("./outages.js");
function onDelivered(judge) {
    return (context) => (0, outages_js_1.withRetries)(context, () => judgeIfDelivered(context, judge));
}
async function judgeIfDelivered(context, judge) {
    const delivery = (0, delivery_state_js_1.deliveryOf)(context.loop);
    if (!delivery.number || !delivery.pushed)
        throw new Error('the loop has no pull request');
    const { commit, at } = delivery.pushed;
    const target = (0, delivery_state_js_1.targetOf)(context.loop);
    const pull = await (0, pulls_js_1.readPull)(target, delivery.number);
    if (pull.head.sha !== commit || pull.state !== 'open') {
        const stop = await closedOrMoved(context, pull, commit);
        if (stop)
            return stop;
        return pull.merged_at ? (0, exports.merged)(pull) : (0, gate_js_1.wait)('GitHub to show the pushed commit');
    }
    if (!pull.draft && !delivery.was_ready)
        (0, delivery_state_js_1.remember)(context, { was_ready: true });
    if (pull.mergeable_state === 'dirty')
        return catchUp(context, 'conflicts with');
    return judge(context, { pull, commit, pushedAt: at, delivery, target });
}
const merged = (pull) => ({
    ...(0, gate_js_1.pass)(`GitHub reports ${pull.html_url} as merged`),
    reason: 'merged',
});
exports.merged = merged;
async function closedOrMoved({ loop }, pull, commit) {
    if (pull?.merged_at) {
        if (pull.head.sha === commit)
            return undefined;
        return (0, gate_js_1.blocked)(`${pull.html_url} was merged at another commit than the one that passed the gates.`);
    }
    if (pull?.state === 'closed')
        return (0, gate_js_1.blocked)(`${pull.html_url} was closed. Reopen it to go on.`);
    const { remote, branch } = (0, delivery_state_js_1.deliveryOf)(loop);
    const tip = await (0, branch_js_1.remoteTip)(loop.folder, remote, branch);
    if (!tip || (await (0, branch_js_1.contains)(loop.folder, commit, tip)))
        return undefined;
    return (0, gate_js_1.blocked)(`Someone else pushed to ${branch}. To have the gates judge that too, run: git pull ${remote} ${branch}`);
}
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
    return (0, gate_js_1.fail)(`the branch ${how} ${base}`, `Not done: the branch ${how} ${base}, so Ralph has begun merging ${baseRemote}/${base} into it. ${task}`);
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
