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
  /** The content that the result holds for. */
  content: z.string().optional(),
  /** A log in the loop's records. */
  log: z.string().optional(),
});

/** The files and the agent's work on them. */
export const Work = z.object({
  /** The files at the start. Null where Ralph cannot follow them. */
  base: Snapshot.extend({ clean: z.boolean() }).nullable(),
  last: Iteration.nullable(),
  /** How many iterations in a row have changed nothing. */
  unchanged: z.number(),
  signal: Signal,
  /** What the gates said when they last ran. */
  evidence: z.array(Evidence),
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

/** A request that waits for the person's answer. */
export const Approval = z.object({
  request: z.string(),
  /** Set when the request comes from --approve-each. `content` is there for the final claim only. */
  tasks: z.array(z.string()).optional(),
  content: z.string().optional(),
});

/** Edits of the state file that count only once the person has accepted them. */
export const Edits = z.object({ values: z.record(z.string(), z.unknown()), shown: z.boolean() });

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
  messages: Messages,
  approval: Approval.nullable(),
  edits: Edits,
  /** Each gate's own state, by the gate's name. Only that gate knows its shape. */
  gates: z.record(z.string(), z.unknown()),
});
