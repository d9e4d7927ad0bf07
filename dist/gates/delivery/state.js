"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pullRequestOf = exports.deliveryState = void 0;
const state_js_1 = require("../state.js");
const schema = (z) => {
    const commitAt = z.object({ commit: z.string(), at: z.number() });
    return z.object({
        remote: z.string(),
        repository: z.string(),
        base: z.string(),
        branch: z.string(),
        number: z.number().optional(),
        url: z.string().optional(),
        pushed: commitAt.optional(),
        asked_to_commit: z.boolean().optional(),
        checked: z.string().optional(),
        green: z.string().optional(),
        merge_asked: commitAt.optional(),
        threads: z.record(z.string(), z.object({ comment: z.string(), commit: z.string() })).optional(),
        reviews_sent: z.array(z.number()).optional(),
    });
};
exports.deliveryState = (0, state_js_1.gateState)('delivery', schema, null);
const pullRequestOf = (loop) => exports.deliveryState.of(loop)?.url;
exports.pullRequestOf = pullRequestOf;
