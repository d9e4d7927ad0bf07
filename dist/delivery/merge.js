"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const delivery_state_js_1 = require("../github/delivery-state.js");
const merge_js_1 = require("../github/merge.js");
const pulls_js_1 = require("../github/pulls.js");
const repository_js_1 = require("../github/repository.js");
const gate_js_1 = require("../loop/gate.js");
const values_js_1 = require("../loop/values.js");
const catch_up_js_1 = require("./catch-up.js");
const consent_js_1 = require("./consent.js");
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
        return isBehind ? (0, catch_up_js_1.catchUp)(context, 'is behind') : (0, gate_js_1.wait)(`a maintainer to merge ${pull.html_url}`);
    const { verify, hidden_check } = context.loop.settings;
    if (delivery.green !== commit && verify.length + hidden_check.length === 0) {
        return (0, gate_js_1.blocked)(`Neither CI nor a local check has tested ${pull.html_url}. Merge it yourself, or resume with --verify CMD.`);
    }
    const awaited = await (0, consent_js_1.missingConsent)(context.loop, delivered);
    if (awaited)
        return (0, gate_js_1.wait)(awaited);
    if (isBehind)
        return (0, catch_up_js_1.catchUp)(context, 'is behind');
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
