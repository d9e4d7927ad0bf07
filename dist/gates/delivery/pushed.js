"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.merged = exports.onDelivered = exports.note = void 0;
exports.deliveryOf = deliveryOf;
exports.closedOrMoved = closedOrMoved;
exports.catchUp = catchUp;
const text_js_1 = require("../../base/text.js");
const branch_js_1 = require("../../git/branch.js");
const pulls_js_1 = require("../../github/pulls.js");
const gate_js_1 = require("../gate.js");
const protect_js_1 = require("../protect.js");
const state_js_1 = require("./state.js");
function deliveryOf({ loop }) {
    const delivery = state_js_1.deliveryState.of(loop);
    if (!delivery)
        throw new Error('the loop has no branch to deliver on. Resume it with --deliver pr');
    return { delivery, target: { folder: loop.folder, repository: delivery.repository } };
}
const note = (context, changes) => context.remember(state_js_1.deliveryState.set(context.loop, changes));
exports.note = note;
const onDelivered = (judge) => async (context) => {
    const { delivery, target } = deliveryOf(context);
    if (!delivery.number || !delivery.pushed)
        throw new Error('the loop has no pull request');
    const { commit, at } = delivery.pushed;
    const pull = await (0, pulls_js_1.readPull)(target, delivery.number);
    if (pull.head.sha !== commit || pull.state !== 'open') {
        const stop = await closedOrMoved(context, pull, commit);
        return stop ?? (pull.merged_at ? (0, exports.merged)(pull) : (0, gate_js_1.wait)('GitHub to show the pushed commit'));
    }
    if (pull.mergeable_state === 'dirty')
        return catchUp(context, 'conflicts with');
    return judge(context, { pull, commit, pushedAt: at, delivery, target });
};
exports.onDelivered = onDelivered;
const merged = (pull) => ({
    ...(0, gate_js_1.pass)(`GitHub reports ${pull.html_url} as merged`),
    reason: 'merged',
});
exports.merged = merged;
async function closedOrMoved(context, pull, commit) {
    const { folder } = context.loop;
    const { remote, branch } = deliveryOf(context).delivery;
    if (pull?.merged_at) {
        return pull.head.sha === commit
            ? undefined
            : (0, gate_js_1.blocked)(`${pull.html_url} was merged at another commit than the one that passed the gates.`);
    }
    if (pull?.state === 'closed')
        return (0, gate_js_1.blocked)(`${pull.html_url} was closed. Reopen it to go on.`);
    const tip = await (0, branch_js_1.remoteTip)(folder, remote, branch);
    if (!tip || (await (0, branch_js_1.contains)(folder, commit, tip)))
        return undefined;
    return (0, gate_js_1.blocked)(`Someone else pushed to ${branch}. To have the gates judge that too, run: git pull ${remote} ${branch}`);
}
async function catchUp(context, how) {
    const { loop } = context;
    const { remote, base } = deliveryOf(context).delivery;
    const upstream = await (0, branch_js_1.fetchBranch)(loop.folder, remote, base);
    if (await (0, branch_js_1.contains)(loop.folder, 'HEAD', upstream))
        return (0, gate_js_1.wait)(`GitHub to see that the branch is up to date with ${base}`);
    const conflicts = await (0, branch_js_1.beginMerge)(loop.folder, upstream);
    if (loop.work.base)
        context.remember({
            work: { base: { ...loop.work.base, head: upstream, tree: await (0, branch_js_1.treeOfCommit)(loop.folder, upstream) } },
        });
    if (loop.settings.protect.length > 0)
        await (0, protect_js_1.prepare)(loop, { origin: loop.folder });
    const task = conflicts.length > 0
        ? `Resolve the conflicts in these files:\n${(0, text_js_1.bullets)(conflicts, 50)}`
        : 'Check that the result still works.';
    return (0, gate_js_1.retry)(`the branch ${how} ${base}`, `Not done: the branch ${how} ${base}, so Ralph has begun merging ${remote}/${base} into it. ${task}`);
}
