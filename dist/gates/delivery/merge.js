"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const pulls_js_1 = require("../../github/pulls.js");
const values_js_1 = require("../../loop/values.js");
const gate_js_1 = require("../gate.js");
const pushed_js_1 = require("./pushed.js");
const judge = (0, pushed_js_1.onDelivered)(async (context, { pull, commit, target, delivery }) => {
    const { loop } = context;
    if (pull.draft) {
        context.ensureWanted();
        (0, pushed_js_1.note)(context, { pushed: { commit, at: Date.now() } });
        await (0, pulls_js_1.markReady)(target, pull.number);
        return (0, gate_js_1.wait)('CI, now that the pull request is ready');
    }
    if (delivery.green !== commit && loop.settings.verify.length === 0) {
        return (0, gate_js_1.blocked)(`Neither CI nor a local check has tested ${pull.html_url}. Merge it yourself, or resume with --verify CMD.`);
    }
    const reviews = await (0, pulls_js_1.standingReviews)(target, pull.number);
    const objector = reviews.find(({ state }) => state === 'CHANGES_REQUESTED');
    if (objector)
        return (0, gate_js_1.wait)(`${objector.login}, who requested changes`);
    const approved = reviews.some((review) => review.state === 'APPROVED' && review.commit === commit && (0, pulls_js_1.isInsider)(review));
    if (loop.settings.merge === 'approved' && !approved)
        return (0, gate_js_1.wait)(`a collaborator's approval of ${commit.slice(0, 7)}`);
    if (pull.mergeable_state === 'behind')
        return (0, pushed_js_1.catchUp)(context, 'is behind');
    if (!['clean', 'has_hooks'].includes(pull.mergeable_state ?? ''))
        return (0, gate_js_1.wait)(`GitHub to allow the merge (it says: ${pull.mergeable_state})`);
    const asked = delivery.merge_asked;
    if (asked?.commit !== commit || Date.now() - asked.at > (0, values_js_1.milliseconds)(loop.settings.max_wait)) {
        context.ensureWanted();
        await (0, pulls_js_1.requestMerge)(target, pull.number, commit);
        (0, pushed_js_1.note)(context, { merge_asked: { commit, at: Date.now() } });
    }
    const now = await (0, pulls_js_1.readPull)(target, pull.number);
    return now.merged_at ? (0, pushed_js_1.merged)(now) : (0, gate_js_1.wait)('the merge queue');
});
exports.gate = { when: ['claim'], polled: true, judge };
