// The parts of a loop, as schemas. Their types are derived from these, and only the code that checks stored data loads
// this file, so that zod stays out of the hook.
import { z } from 'zod';

const Process = z.object({ pid: z.number(), born: z.string().optional() });

/** Who drives the loop, and how far that driver has got. */
export const Owner = z.object({
  /** A state file that was written by hand has a session, but no known driver. */
  kind: z.enum(['conversation', 'runner', 'unknown']),
  session: z.string(),
  /** The host of the conversation, or the runner. */
  process: Process.nullable(),
  /** The runner is in the background, and prints to the loop's output file. */
  detached: z.boolean().optional(),
  /** Its agent can write the state file with nobody being asked. */
  agent_edits_state: z.boolean(),
  /** The host's turn that carries the loop. A Stop from any other turn is ordinary chat. */
  turn: z.string().optional(),
  /** The process that is running the gates, and the check or host that it has started. */
  judge: Process.optional(),
  job: Process.optional(),
  /** How far the host has read its transcript, or what it needs to continue a headless conversation. */
  cursor: z.custom<object>((value) => typeof value === 'object').nullable(),
  /** When the prompt was last handed over, in milliseconds since 1970. */
  handed_at: z.number(),
  /** The loop is paused only so that a waiting command could run. */
  yielded: z.boolean(),
  /** When the usage limit that paused the loop resets, in milliseconds since 1970. */
  wake_at: z.number(),
});

/** What the loop has spent. */
export const Usage = z.object({
  elapsed_ms: z.number(),
  /** The reading of the clock up to which `elapsed_ms` is counted. 0 while the clock is stopped. */
  clock: z.number(),
  tokens: z.number(),
  cost: z.number(),
});

export const Snapshot = z.object({
  /** The git tree that holds the files. */
  tree: z.string(),
  /** Changes with any file, even one that the tree cannot hold. */
  content: z.string(),
  head: z.string().nullable(),
  /** Some of the files that were too large for the tree. */
  skipped: z.array(z.string()).optional(),
});

export const Iteration = z.object({
  iteration: z.number(),
  /** The agent's last words, or its hand-off note. */
  words: z.string(),
  /** Running totals of the loop at the end of this iteration. */
  elapsed_ms: z.number(),
  tokens: z.number(),
  cost: z.number(),
  snapshot: Snapshot.nullable(),
  plan: z.object({ done: z.number(), total: z.number() }).optional(),
  /** The key of the task that it worked on. */
  task: z.string().optional(),
  /** The tree of the last good files as it ended. */
  good: z.string().optional(),
  /** The name of the agent that finished it. */
  agent: z.string().optional(),
});

/** What the agent's final message said about the loop. */
export const Signal = z.union([
  z.object({ kind: z.enum(['none', 'promise']) }),
  z.object({ kind: z.enum(['blocked', 'approval', 'near-miss']), text: z.string() }),
]);

export const Evidence = z.object({
  gate: z.string(),
  result: z.enum(['pass', 'flaky', 'retry', 'wait', 'pause']),
  detail: z.string(),
  /** A pass although a check fails, since the work has made it no worse. */
  excused: z.boolean().optional(),
  /** The content that the result holds for. */
  content: z.string().optional(),
  /** A log in the loop's records. */
  log: z.string().optional(),
});

const Change = z.object({ from: z.string(), to: z.string() });

/** A change to the files that Ralph itself makes, from one tree to another. */
export const Move = Change.extend({
  kind: z.enum(['set-aside', 'bring-back']),
  /** The checkpoint that holds the files as they were before. */
  name: z.string(),
  /** Where the branch must move along with the files. */
  commits: Change.optional(),
});

/** A worker's commit that has passed its gates, on its way to the person's branch. */
export const Landing = z.object({ kind: z.literal('land'), commit: z.string(), files: Snapshot });

/** The files and the agent's work on them. */
export const Work = z.object({
  /** The files at the start. Null where Ralph cannot follow them. */
  base: Snapshot.extend({ clean: z.boolean() }).nullable(),
  last: Iteration.nullable(),
  /** The files as they were last kept, and all that the person has changed since. Setting work aside goes back to them. */
  good: Snapshot.extend({ branch: z.string() }).nullable(),
  /** The files when their changes were last sorted into the agent's and the person's, and the time of that. */
  sorted: Snapshot.pick({ tree: true, head: true }).extend({ at: z.number() }).optional(),
  /** The tree that a rewind is putting back. After a kill, the files that it has reached are no edits of the person's. */
  rewinding: z.string().optional(),
  /** A step that has been decided, and may not have been made yet. Whoever finds it finishes it. */
  step: z.union([Move, Landing]).nullable(),
  /** Its worktree's result is on the person's branch. */
  landed: z.boolean().optional(),
  /** How many iterations in a row have changed nothing. */
  unchanged: z.number(),
  signal: Signal,
  /** What the agent has said in tags about the work in hand: its commit's message, and why old tests have changed. */
  said: z.object({ commit: z.string().optional(), changed_tests: z.array(z.string()) }).optional(),
  /** What the gates said when they last ran. */
  evidence: z.array(Evidence),
});

/** What shows a piece of work. */
export const Shown = z.object({
  /** The tests or checks that fail without it. */
  by: z.array(z.string()),
  /** Why nothing does. */
  note: z.string().optional(),
  /** A check fails in a way that cannot be compared, so even `unbroken` would say too much. */
  isUnchecked: z.boolean().optional(),
});

/** One time that a task was done. The keys mean what they do in its record. */
export const Kept = z.object({
  work: Change.extend({ name: z.string() }),
  began: z.number(),
  finished: z.number().optional(),
  shown: Shown.optional(),
  commit: z.string().optional(),
  parent: z.string().optional(),
});

/** What has happened to one task of a plan. */
export const TaskRecord = z.object({
  status: z.enum(['open', 'done', 'parked']),
  /** Why it is parked, for the person. */
  note: z.string(),
  /** How it was last parked. This stays while it is tried again. */
  parked_as: z.enum(['blocked', 'stuck']).optional(),
  iterations: z.number(),
  tokens: z.number(),
  cost: z.number(),
  /** How many iterations in a row it has not moved, and the most items that it has had marked. */
  idle: z.number(),
  marked: z.number(),
  /** How many were marked when it last began. */
  marked_before: z.number().optional(),
  /** The iterations in which it last began, and in which it was done. */
  began: z.number(),
  finished: z.number().optional(),
  /** What the gates last held against it: in a line for the person, and in full for the agent. */
  why: z.string().optional(),
  failure: z.string().optional(),
  /** Its changes, as they were kept or set aside, with the checkpoint that holds them. */
  work: Change.extend({ name: z.string() }).optional(),
  /** What the person has said to it. */
  guidance: z.array(z.string()).optional(),
  /** What was kept of it before the person sent it back, oldest first. */
  earlier: z.array(Kept).optional(),
  /** It has gone to the agent of --escalate. */
  escalated: z.boolean().optional(),
  /** The agent that did it. */
  agent: z.string().optional(),
  shown: Shown.optional(),
  /** Its id in the plan, when it was last begun. */
  id: z.string().optional(),
  commit: z.string().optional(),
  /** The commit before its first. The agent may have made several. */
  parent: z.string().optional(),
});

/** Tasks are known by the keys of the plan's outline. One that nothing has happened to has no record. */
const Tasks = z.object({
  current: z.string().nullable(),
  records: z.record(z.string(), TaskRecord),
  skipped: z.array(z.string()),
  /** What the person has said to a task, until that task gets it. The task counts as open meanwhile. */
  steered: z.record(z.string(), z.array(z.string())).default({}),
  /** With --task, the keys of the only tasks that are required. */
  chosen: z.array(z.string()).optional(),
  blocked_in_a_row: z.number(),
});

export const Fact = z.object({ text: z.string(), times: z.number(), iteration: z.number() });

/** What a conversation would remember. */
const Memory = z.object({
  facts: z.array(Fact),
  guidance: z.array(z.string()),
  /** Iterations that the gates sent back. `task` is empty where there is no plan. */
  tries: z.array(z.object({ task: z.string(), iteration: z.number(), what: z.string(), why: z.string() })),
});

/** Text that is on its way to the agent or to the person. */
export const Messages = z.object({
  /** From the gates, for the next iteration. */
  feedback: z.array(z.string()),
  /** From the person: what is still to be sent, and what went with this iteration. */
  guidance: z.array(z.string()),
  guidance_given: z.array(z.string()),
  /** The agent's own note for whoever takes the next iteration. */
  handoff: z.string(),
  /** For the person, until a driver has shown them. */
  notices: z.array(z.string()),
});

/** Something that waits for the person. */
export const Question = z.object({
  id: z.string(),
  kind: z.enum(['blocked', 'approval']),
  text: z.string(),
  /** The key of the task, and the number of the worker, that it comes from. */
  task: z.string().nullable(),
  worker: z.number().optional(),
  /** Set when Ralph asks about finished work, and not the agent about an action. */
  finished: z.enum(['task', 'whole']).optional(),
  /** The content that an approval of the whole holds for. */
  content: z.string().optional(),
});

const Questions = z.object({
  open: z.array(Question),
  /** The id of the request for approval that the loop has paused with. */
  shown: z.string().nullable(),
  /** How many there have been, so that no id is used twice. */
  asked: z.number(),
});

/** Edits of the state file that count only once the person has accepted them. */
const Edits = z.object({ values: z.record(z.string(), z.unknown()), shown: z.boolean() });

/** Why an agent is passed over. The times are in milliseconds since 1970. */
const Unavailable = z.object({
  detail: z.string(),
  /** Any other agent is preferred until then. */
  until: z.number(),
  /** It is not tried before then, even if no other is left. */
  earliest: z.number(),
});

/** What a loop's sandbox lets through unasked. It is learnt before the agent works, who could otherwise add to it. */
const Sandbox = z.object({
  readable: z.array(z.string()),
  writable: z.array(z.string()),
  hosts: z.array(z.string()),
  env: z.record(z.string(), z.string()),
  /** The checks that the person has typed or trusted. Only those are ever tried outside. */
  trusted: z.array(z.string()),
  /** Claude Code's file for a person's own settings has come with the project. */
  has_committed_settings: z.boolean().optional(),
});

/** Something that the agent was refused, and the option that would allow it. */
const Refused = z.object({
  tool: z.string(),
  allow: z.string(),
  isHostOption: z.boolean().optional(),
  command: z.string().optional(),
});

export const Progress = z.object({
  /**
   * Where the current iteration is. `working`: the agent has the prompt. `judging`: it has stopped, and the gates have
   * not answered. `between`: the next iteration is due. `unfinished`: this one was cut short and is due again.
   */
  phase: z.enum(['working', 'judging', 'between', 'unfinished']),
  /** The reason in a sentence. While the loop runs, what it is waiting for. */
  detail: z.string(),
  /** Who paused or cancelled it, if that is its reason. */
  stopped_by: z.enum(['person', 'agent', 'deletion']).nullable(),
  archived: z.boolean(),
  owner: Owner,
  usage: Usage,
  work: Work,
  tasks: Tasks,
  memory: Memory,
  messages: Messages,
  questions: Questions,
  edits: Edits,
  /** Null for a loop that has none. */
  sandbox: Sandbox.nullable().default(null),
  /** An earlier release began it, so its checks were never tried inside a sandbox. */
  predates_sandbox: z.boolean().optional(),
  /** The project's own commands, which the agent may run where there is no sandbox. */
  tools: z.array(z.string()).default([]),
  /** The checks that Ralph took from the project, with none named. One that is red at the start must only get no worse. */
  own_checks: z.array(z.string()).default([]),
  /** With --issues, where they are, and the ids of the tasks that stand for one. */
  issues: z
    .object({ repository: z.string(), numbers: z.array(z.string()) })
    .nullable()
    .default(null),
  refused: z.array(Refused).default([]),
  /** By the agent's name. All workers share it. */
  unavailable: z.record(z.string(), Unavailable).default({}),
  /** Each gate's own state, by the gate's name. Only that gate knows its shape. */
  gates: z.record(z.string(), z.unknown()),
});
