"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const text_js_1 = require("../base/text.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const merge_js_1 = require("../github/merge.js");
const pulls_js_1 = require("../github/pulls.js");
const repository_js_1 = require("../github/repository.js");
const threads_js_1 = require("../github/threads.js");
const gate_js_1 = require("../loop/gate.js");
const values_js_1 = require("../loop/values.js");
const delivered_js_1 = require("./delivered.js");
const MERGEABLE = ['clean', 'has_hooks'];
exports.gate = { when: ['claim'], polled: true, judge: (0, delivered_js_1.onDelivered)(judge) };
async function judge(context, delivered) {
    const { pull, commit, target, delivery } = delivered;
    if (pull.draft && delivery.was_ready)
        return (0, gate_js_1.wait)(`whoever made ${pull.html_url} a draft to mark it ready`);
    if (pull.draft)
        return leaveDraft(context, delivered);
    const isBehind = pull.mergeable_state === 'behind';
    if (delivery.fork && !(0, repository_js_1.mayPush)(await (0, repository_js_1.readRepository)(target)))
        return isBehind ? (0, delivered_js_1.catchUp)(context, 'is behind') : (0, gate_js_1.wait)(`a maintainer to merge ${pull.html_url}`);
    const { verify, hidden_check } = context.loop.settings;
    if (delivery.green !== commit && verify.length + hidden_check.length === 0) {
        return (0, gate_js_1.blocked)(`Neither CI nor a local check has tested ${pull.html_url}. Merge it yourself, or resume with --verify CMD.`);
    }
    const awaited = await missingConsent(context.loop, delivered);
    if (awaited)
        return (0, gate_js_1.wait)(awaited);
    if (isBehind)
        return (0, delivered_js_1.catchUp)(context, 'is behind');
    if (!MERGEABLE.includes(pull.mergeable_state ?? ''))
        return (0, gate_js_1.wait)(`GitHub to allow the merge (it says: ${pull.mergeable_state})`);
    return merge(context, delivered);
}
async function leaveDraft(context, { pull, commit, target }) {
    context.ensureWanted();
    (0, delivery_state_js_1.remember)(context, { pushed: { commit, at: Date.now() } });
    await (0, pulls_js_1.markReady)(target, pull.number);
    (0, delivery_state_js_1.remember)(context, { was_ready: true });
    return (0, gate_js_1.wait)('CI, now that the pull request is ready');
}
async function merge(context, { pull, commit, target, delivery }) {
    const asked = delivery.merge_asked;
    const wasAskedRecently = asked?.commit === commit && Date.now() - asked.at <= (0, values_js_1.milliseconds)(context.loop.settings.max_wait);
    if (!wasAskedRecently) {
        const method = await (0, merge_js_1.mergeMethod)(target, delivery.base);
        if (!method)
            return (0, gate_js_1.blocked)(`The settings and rulesets of ${target.repository} leave no merge method for ${delivery.base}. Allow one.`);
        context.ensureWanted();
        await (0, merge_js_1.requestMerge)(target, pull.number, commit, method);
        (0, delivery_state_js_1.remember)(context, { merge_asked: { commit, at: Date.now() } });
    }
    const now = await (0, pulls_js_1.readPull)(target, pull.number);
    return now.merged_at ? (0, delivered_js_1.merged)(now) : (0, gate_js_1.wait)('the merge queue');
}
async function missingConsent(loop, { target, pull, commit }) {
    const label = pull.labels?.find(({ name }) => (0, merge_js_1.asksToHold)(name));
    if (label)
        return `the label "${(0, text_js_1.oneLine)((0, text_js_1.inert)(label.name))}" to be removed`;
    const reviews = await (0, pulls_js_1.latestReviews)(target, pull.number);
    const request = reviews.find(({ state, role }) => state === 'CHANGES_REQUESTED' && role !== 'outsider');
    if (request)
        return `${request.login}, who requested changes`;
    const approvals = reviews.filter((review) => review.state === 'APPROVED' && review.commit === commit);
    if (loop.settings.merge === 'approved' && !approvals.some(({ role }) => role === 'collaborator'))
        return `a collaborator's approval of ${commit.slice(0, 7)}`;
    const isLifted = (remark, isHold) => approvals.some((approval) => lifts(approval, remark, isHold));
    for (const thread of await (0, threads_js_1.unresolvedThreads)(target, pull.number)) {
        const objection = objectionsIn(thread).find((comment) => !isLifted(comment, (0, merge_js_1.asksToHold)(comment.body)));
        if (objection)
            return `${objection.login}'s thread on ${(0, text_js_1.oneLine)((0, text_js_1.inert)(thread.path))} to be resolved`;
    }
    const holders = await (0, merge_js_1.holdersOf)(target, pull.number);
    const holder = holders.find((each) => ['collaborator', 'unknown'].includes(each.role) && !isLifted(each, true));
    return holder && `${holder.login}, who asked not to merge, to approve or to edit that remark`;
}
function lifts(approval, remark, isHold) {
    if (approval.login !== remark.login)
        return false;
    const isNewer = remark.at !== undefined && approval.at !== undefined && remark.at >= approval.at;
    return !isHold || !(isNewer || (0, merge_js_1.asksToHold)(approval.body));
}
function objectionsIn({ comments, replies }) {
    const lastAddressed = comments.findLastIndex(({ id }) => replies.some(({ to, changed }) => changed && to === id));
    const stands = (body, index) => index > lastAddressed || (0, merge_js_1.asksToHold)(body);
    return comments.filter(({ role, body }, index) => role === 'unknown' || (role === 'collaborator' && stands(body, index)));
}
