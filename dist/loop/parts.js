"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Progress = exports.Question = exports.Messages = exports.Fact = exports.TaskRecord = exports.Kept = exports.Shown = exports.Work = exports.Landing = exports.Move = exports.Evidence = exports.Signal = exports.Iteration = exports.Snapshot = exports.Usage = exports.Owner = void 0;
const zod_1 = require("zod");
const Process = zod_1.z.object({ pid: zod_1.z.number(), born: zod_1.z.string().optional() });
exports.Owner = zod_1.z.object({
    kind: zod_1.z.enum(['conversation', 'runner', 'unknown']),
    session: zod_1.z.string(),
    process: Process.nullable(),
    detached: zod_1.z.boolean().optional(),
    agent_edits_state: zod_1.z.boolean(),
    turn: zod_1.z.string().optional(),
    judge: Process.optional(),
    job: Process.optional(),
    cursor: zod_1.z.custom((value) => typeof value === 'object').nullable(),
    handed_at: zod_1.z.number(),
    yielded: zod_1.z.boolean(),
    wake_at: zod_1.z.number(),
});
exports.Usage = zod_1.z.object({
    elapsed_ms: zod_1.z.number(),
    clock: zod_1.z.number(),
    tokens: zod_1.z.number(),
    cost: zod_1.z.number(),
});
exports.Snapshot = zod_1.z.object({
    tree: zod_1.z.string(),
    content: zod_1.z.string(),
    head: zod_1.z.string().nullable(),
    skipped: zod_1.z.array(zod_1.z.string()).optional(),
});
exports.Iteration = zod_1.z.object({
    iteration: zod_1.z.number(),
    words: zod_1.z.string(),
    elapsed_ms: zod_1.z.number(),
    tokens: zod_1.z.number(),
    cost: zod_1.z.number(),
    snapshot: exports.Snapshot.nullable(),
    plan: zod_1.z.object({ done: zod_1.z.number(), total: zod_1.z.number() }).optional(),
    task: zod_1.z.string().optional(),
    good: zod_1.z.string().optional(),
    agent: zod_1.z.string().optional(),
});
exports.Signal = zod_1.z.union([
    zod_1.z.object({ kind: zod_1.z.enum(['none', 'promise']) }),
    zod_1.z.object({ kind: zod_1.z.enum(['blocked', 'approval', 'near-miss']), text: zod_1.z.string() }),
]);
exports.Evidence = zod_1.z.object({
    gate: zod_1.z.string(),
    result: zod_1.z.enum(['pass', 'flaky', 'retry', 'wait', 'pause']),
    detail: zod_1.z.string(),
    excused: zod_1.z.boolean().optional(),
    content: zod_1.z.string().optional(),
    log: zod_1.z.string().optional(),
});
const Change = zod_1.z.object({ from: zod_1.z.string(), to: zod_1.z.string() });
exports.Move = Change.extend({
    kind: zod_1.z.enum(['set-aside', 'bring-back']),
    name: zod_1.z.string(),
    commits: Change.optional(),
});
exports.Landing = zod_1.z.object({ kind: zod_1.z.literal('land'), commit: zod_1.z.string(), files: exports.Snapshot });
exports.Work = zod_1.z.object({
    base: exports.Snapshot.extend({ clean: zod_1.z.boolean() }).nullable(),
    last: exports.Iteration.nullable(),
    good: exports.Snapshot.extend({ branch: zod_1.z.string() }).nullable(),
    sorted: exports.Snapshot.pick({ tree: true, head: true }).extend({ at: zod_1.z.number() }).optional(),
    rewinding: zod_1.z.string().optional(),
    step: zod_1.z.union([exports.Move, exports.Landing]).nullable(),
    landed: zod_1.z.boolean().optional(),
    unchanged: zod_1.z.number(),
    signal: exports.Signal,
    said: zod_1.z.object({ commit: zod_1.z.string().optional(), changed_tests: zod_1.z.array(zod_1.z.string()) }).optional(),
    evidence: zod_1.z.array(exports.Evidence),
});
exports.Shown = zod_1.z.object({
    by: zod_1.z.array(zod_1.z.string()),
    note: zod_1.z.string().optional(),
    isUnchecked: zod_1.z.boolean().optional(),
});
exports.Kept = zod_1.z.object({
    work: Change.extend({ name: zod_1.z.string() }),
    began: zod_1.z.number(),
    finished: zod_1.z.number().optional(),
    shown: exports.Shown.optional(),
    commit: zod_1.z.string().optional(),
    parent: zod_1.z.string().optional(),
});
exports.TaskRecord = zod_1.z.object({
    status: zod_1.z.enum(['open', 'done', 'parked']),
    note: zod_1.z.string(),
    parked_as: zod_1.z.enum(['blocked', 'stuck']).optional(),
    iterations: zod_1.z.number(),
    tokens: zod_1.z.number(),
    cost: zod_1.z.number(),
    idle: zod_1.z.number(),
    marked: zod_1.z.number(),
    marked_before: zod_1.z.number().optional(),
    began: zod_1.z.number(),
    finished: zod_1.z.number().optional(),
    why: zod_1.z.string().optional(),
    failure: zod_1.z.string().optional(),
    work: Change.extend({ name: zod_1.z.string() }).optional(),
    guidance: zod_1.z.array(zod_1.z.string()).optional(),
    earlier: zod_1.z.array(exports.Kept).optional(),
    escalated: zod_1.z.boolean().optional(),
    agent: zod_1.z.string().optional(),
    shown: exports.Shown.optional(),
    id: zod_1.z.string().optional(),
    commit: zod_1.z.string().optional(),
    parent: zod_1.z.string().optional(),
});
const Tasks = zod_1.z.object({
    current: zod_1.z.string().nullable(),
    records: zod_1.z.record(zod_1.z.string(), exports.TaskRecord),
    skipped: zod_1.z.array(zod_1.z.string()),
    steered: zod_1.z.record(zod_1.z.string(), zod_1.z.array(zod_1.z.string())).default({}),
    chosen: zod_1.z.array(zod_1.z.string()).optional(),
    blocked_in_a_row: zod_1.z.number(),
});
exports.Fact = zod_1.z.object({ text: zod_1.z.string(), times: zod_1.z.number(), iteration: zod_1.z.number() });
const Memory = zod_1.z.object({
    facts: zod_1.z.array(exports.Fact),
    guidance: zod_1.z.array(zod_1.z.string()),
    tries: zod_1.z.array(zod_1.z.object({ task: zod_1.z.string(), iteration: zod_1.z.number(), what: zod_1.z.string(), why: zod_1.z.string() })),
});
exports.Messages = zod_1.z.object({
    feedback: zod_1.z.array(zod_1.z.string()),
    guidance: zod_1.z.array(zod_1.z.string()),
    guidance_given: zod_1.z.array(zod_1.z.string()),
    handoff: zod_1.z.string(),
    notices: zod_1.z.array(zod_1.z.string()),
});
exports.Question = zod_1.z.object({
    id: zod_1.z.string(),
    kind: zod_1.z.enum(['blocked', 'approval']),
    text: zod_1.z.string(),
    task: zod_1.z.string().nullable(),
    worker: zod_1.z.number().optional(),
    finished: zod_1.z.enum(['task', 'whole']).optional(),
    content: zod_1.z.string().optional(),
});
const Questions = zod_1.z.object({
    open: zod_1.z.array(exports.Question),
    shown: zod_1.z.string().nullable(),
    asked: zod_1.z.number(),
});
const Edits = zod_1.z.object({ values: zod_1.z.record(zod_1.z.string(), zod_1.z.unknown()), shown: zod_1.z.boolean() });
const Unavailable = zod_1.z.object({
    detail: zod_1.z.string(),
    until: zod_1.z.number(),
    earliest: zod_1.z.number(),
});
const Sandbox = zod_1.z.object({
    readable: zod_1.z.array(zod_1.z.string()),
    writable: zod_1.z.array(zod_1.z.string()),
    hosts: zod_1.z.array(zod_1.z.string()),
    env: zod_1.z.record(zod_1.z.string(), zod_1.z.string()),
    trusted: zod_1.z.array(zod_1.z.string()),
    has_committed_settings: zod_1.z.boolean().optional(),
});
const Refused = zod_1.z.object({
    tool: zod_1.z.string(),
    allow: zod_1.z.string(),
    isHostOption: zod_1.z.boolean().optional(),
    command: zod_1.z.string().optional(),
});
exports.Progress = zod_1.z.object({
    phase: zod_1.z.enum(['working', 'judging', 'between', 'unfinished']),
    detail: zod_1.z.string(),
    stopped_by: zod_1.z.enum(['person', 'agent', 'deletion']).nullable(),
    archived: zod_1.z.boolean(),
    owner: exports.Owner,
    usage: exports.Usage,
    work: exports.Work,
    tasks: Tasks,
    memory: Memory,
    messages: exports.Messages,
    questions: Questions,
    edits: Edits,
    sandbox: Sandbox.nullable().default(null),
    predates_sandbox: zod_1.z.boolean().optional(),
    tools: zod_1.z.array(zod_1.z.string()).default([]),
    own_checks: zod_1.z.array(zod_1.z.string()).default([]),
    issues: zod_1.z
        .object({ repository: zod_1.z.string(), numbers: zod_1.z.array(zod_1.z.string()) })
        .nullable()
        .default(null),
    refused: zod_1.z.array(Refused).default([]),
    unavailable: zod_1.z.record(zod_1.z.string(), Unavailable).default({}),
    gates: zod_1.z.record(zod_1.z.string(), zod_1.z.unknown()),
});
