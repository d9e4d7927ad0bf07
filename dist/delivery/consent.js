"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.missingConsent = missingConsent;
const text_js_1 = require("../base/text.js");
const holds_js_1 = require("../github/holds.js");
const reviews_js_1 = require("../github/reviews.js");
const threads_js_1 = require("../github/threads.js");
async function missingConsent(loop, { target, pull, commit }) {
    const label = pull.labels?.find(({ name }) => (0, holds_js_1.asksToHold)(name));
    if (label)
        return `the label "${(0, text_js_1.oneLine)((0, text_js_1.inert)(label.name))}" to be removed`;
    const reviews = await (0, reviews_js_1.latestReviews)(target, pull.number);
    const request = reviews.find(({ state, role }) => state === 'CHANGES_REQUESTED' && role !== 'outsider');
    if (request)
        return `${request.login}, who requested changes`;
    const approvals = reviews.filter((review) => review.state === 'APPROVED' && review.commit === commit);
    if (loop.settings.merge === 'approved' && !approvals.some(({ role }) => role === 'collaborator'))
        return `a collaborator's approval of ${commit.slice(0, 7)}`;
    const isLifted = (remark, isHold) => approvals.some((approval) => lifts(approval, remark, isHold));
    for (const thread of await (0, threads_js_1.unresolvedThreads)(target, pull.number)) {
        const objection = objectionsIn(thread).find((comment) => !isLifted(comment, (0, holds_js_1.asksToHold)(comment.body)));
        if (objection)
            return `${objection.login}'s thread on ${(0, text_js_1.oneLine)((0, text_js_1.inert)(thread.path))} to be resolved`;
    }
    const holders = await (0, holds_js_1.holdersOf)(target, pull.number);
    const holder = holders.find((each) => ['collaborator', 'unknown'].includes(each.role) && !isLifted(each, true));
    return holder && `${holder.login}, who asked not to merge, to approve or to edit that remark`;
}
function lifts(approval, remark, isHold) {
    if (approval.login !== remark.login)
        return false;
    const isNewer = remark.at !== undefined && approval.at !== undefined && remark.at >= approval.at;
    return !isHold || !(isNewer || (0, holds_js_1.asksToHold)(approval.body));
}
function objectionsIn({ comments, replies }) {
    const lastAddressed = comments.findLastIndex(({ id }) => replies.some(({ to, changed }) => changed && to === id));
    const stands = (body, index) => index > lastAddressed || (0, holds_js_1.asksToHold)(body);
    return comments.filter(({ role, body }, index) => role === 'unknown' || (role === 'collaborator' && stands(body, index)));
}
