// What a parallel loop stores besides the parts of any loop. Like parts.ts, only the code that checks stored data loads it.
import { z } from 'zod';
import { Messages, Owner, Progress, Work } from './parts.js';

/** Work that has been taken out of a worktree, and must be put back on the tip of the branch. It may be none. */
export const SavedWork = z.object({
  work: z.object({ from: z.string(), to: z.string() }).optional(),
  /** Set if its edits of the plan are saved. `marked` says whether they claim its task. */
  plan: z.object({ marked: z.boolean() }).optional(),
});

/** What a worker has that a serial loop has not. */
export const WorkerState = z.object({
  number: z.number(),
  /** The top of its worktree and its counterpart of the loop's folder, both from the loop's folder. */
  top: z.string(),
  folder: z.string(),
  /** Its worktree is there, and the setup has passed. It is `outdated` once the project's packages have changed. */
  prepared: z.boolean(),
  outdated: z.boolean(),
  /** No task is left, and it answers for the final claim. */
  has_final_claim: z.boolean(),
  /** The dollars that its iteration may still spend. */
  allowance: z.number(),
  /** When the usage limit that it waits for resets, in milliseconds since 1970. */
  limited_until: z.number(),
  saved: SavedWork.nullable(),
  /** Its work must be merged with the branch again before the gates are asked. */
  behind: z.boolean(),
  /** Files whose changes could be neither merged nor marked, until the agent has been told. */
  conflicts: z.array(z.string()),
});

export const Worker = WorkerState.extend({
  task: z.string().nullable(),
  iteration: z.number(),
  phase: Progress.shape.phase,
  detail: z.string(),
  /** Why it cannot go on. The loop stops for this reason once the other workers have finished. */
  stop: z.object({ status: z.enum(['paused', 'failed']), reason: z.string() }).nullable(),
  owner: Owner.pick({ cursor: true, handed_at: true, job: true }),
  work: Work.omit({ base: true }),
  messages: Messages.omit({ notices: true }),
});

export const Parallel = z.object({
  /** The full name of the branch that tasks land on, and its tip after the last landing. */
  branch: z.string(),
  landed: z.string(),
  /** Where each worker has its copy of the plan. */
  plan: z.string(),
  /** The files that the workers' gates compare with. */
  base: Work.shape.base,
  workers: z.array(Worker),
});
