"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Parallel = exports.Worker = exports.WorkerState = exports.SavedWork = void 0;
const zod_1 = require("zod");
const parts_js_1 = require("./parts.js");
exports.SavedWork = zod_1.z.object({
    work: zod_1.z.object({ from: zod_1.z.string(), to: zod_1.z.string() }).optional(),
    plan: zod_1.z.object({ marked: zod_1.z.boolean() }).optional(),
});
exports.WorkerState = zod_1.z.object({
    number: zod_1.z.number(),
    top: zod_1.z.string(),
    folder: zod_1.z.string(),
    prepared: zod_1.z.boolean(),
    outdated: zod_1.z.boolean(),
    has_final_claim: zod_1.z.boolean(),
    allowance: zod_1.z.number(),
    limited_until: zod_1.z.number(),
    saved: exports.SavedWork.nullable(),
    behind: zod_1.z.boolean(),
    conflicts: zod_1.z.array(zod_1.z.string()),
});
exports.Worker = exports.WorkerState.extend({
    task: zod_1.z.string().nullable(),
    iteration: zod_1.z.number(),
    phase: parts_js_1.Progress.shape.phase,
    detail: zod_1.z.string(),
    stop: zod_1.z.object({ status: zod_1.z.enum(['paused', 'failed']), reason: zod_1.z.string() }).nullable(),
    owner: parts_js_1.Owner.pick({ cursor: true, handed_at: true, job: true }),
    work: parts_js_1.Work.omit({ base: true }),
    messages: parts_js_1.Messages.omit({ notices: true }),
});
exports.Parallel = zod_1.z.object({
    branch: zod_1.z.string(),
    landed: zod_1.z.string(),
    plan: zod_1.z.string(),
    base: parts_js_1.Work.shape.base,
    workers: zod_1.z.array(exports.Worker),
});
