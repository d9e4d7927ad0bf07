"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.remember = exports.targetOf = exports.pullRequestOf = exports.deliveryState = void 0;
exports.deliveryOf = deliveryOf;
const gate_state_js_1 = require("../store/gate-state.js");
const schema = (z) => {
    const commitAt = z.object({ commit: z.string(), at: z.number() });
    return z.object({
        remote: z.string(),
        repository: z.string(),
        fork: z.object({ repository: z.string(), upstream: z.string() }).optional(),
        base: z.string(),
        branch: z.string(),
        number: z.number().optional(),
        url: z.string().optional(),
        pushed: commitAt.optional(),
        asked_to_commit: z.boolean().optional(),
        checked: z.string().optional(),
        green: z.string().optional(),
        was_ready: z.boolean().optional(),
        merge_asked: commitAt.optional(),
        threads: z.record(z.string(), z.object({ comment: z.string(), commit: z.string() })).optional(),
        reviews_sent: z.array(z.number()).optional(),
    });
};
exports.deliveryState = (0, gate_state_js_1.gateState)('delivery', schema, null);
const pullRequestOf = (loop) => exports.deliveryState.of(loop)?.url;
exports.pullRequestOf = pullRequestOf;
function deliveryOf(loop) {
    const delivery = exports.deliveryState.of(loop);
    if (!delivery)
        throw new Error('the loop has no branch to deliver on. Resume it with --deliver pr');
    return delivery;
}
const targetOf = (loop) => ({ folder: loop.folder, repository: deliveryOf(loop).repository });
exports.targetOf = targetOf;
const remember = (context, values) => context.remember(exports.deliveryState.set(context.loop, values));
exports.remember = remember;
