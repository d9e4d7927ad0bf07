// What a gate is. Each gate's file exports one as `gate`.
import type { Attempt } from '../base/attempt.js';
import type { Supervision } from '../base/job.js';
import type { Changes, Iteration, Loop, Snapshot, StopReason } from './loop.js';
import type { SettingKey } from './options.js';

/**
 * What is being judged: an `iteration` that claims nothing, the claim that a `task` of a plan is done, a `try` at a
 * better score, or the final `claim` that all the work is.
 */
export type Moment = 'iteration' | 'task' | 'try' | 'claim';

export interface Gate {
  when: Moment[];
  /** The options that set it. Giving one to a resume prepares the gate anew. */
  options?: SettingKey[];
  /** Its answer can change on GitHub, so it is asked again after each wait. */
  polled?: boolean;
  /** It can take minutes. */
  slow?: boolean;
  /** Runs when the gate is set. It refuses what cannot work, and records what the gate will compare with. */
  prepare?(loop: Loop, setup: Setup): Promise<Preparation>;
  /** Lines for the agent's note, on what the gate will hold it to. */
  rules?(loop: Loop): string[];
  judge(context: GateContext): Promise<GateResult>;
}

/**
 * `detail` is one line for the person; without one, the result leaves no evidence. `feedback` is for the agent.
 * `changes` are stored in the same write as the feedback, so that nothing counts as sent which was not.
 */
export type GateResult = { detail: string; log?: string; changes?: Changes; setAside?: SetAside } & (
  | { kind: 'pass'; flaky?: boolean; reason?: StopReason<'completed'>; tasks?: string[]; isTry?: boolean }
  | { kind: 'retry'; feedback: string[] }
  | { kind: 'wait' }
  | { kind: 'pause'; reason: StopReason<'paused'>; feedback?: string[] }
);

/** Asks for the last good files back. The present ones are kept as a checkpoint. */
export interface SetAside {
  /** Tells the person why. */
  notice?: string;
  /** The key of the task whose work it is. */
  task?: string;
}

/** What a gate gets to work with. */
export interface GateContext {
  readonly loop: Loop;
  readonly moment: Moment;
  /** At the moment `task`, the titles of the tasks that are claimed. */
  readonly tasks: string[];
  /** The files that the claimed work began from: the last good ones, or else those of the loop's start. */
  readonly start: Snapshot | null;
  /** The files as the last check left them, or with `fresh` as they are now. Null where Ralph cannot follow them. */
  snapshot(fresh?: boolean): Promise<Snapshot | null>;
  /** Stores something in the loop at once, so that it survives a kill. */
  remember(changes: Changes): void;
  /** Gives the files a checkpoint of this name, so that git keeps them. */
  keepFiles(name: string): Promise<void>;
  /** Tells the person something that is no result. */
  tell(notice: string): void;
  /** Throws if the person has stepped in. Call it before anything that cannot be taken back. */
  ensureWanted(): void;
  /** Aborts when the person steps in. */
  readonly signal: AbortSignal;
  /** Shows the person what a gate is waiting for, while it waits by itself. */
  waitingFor(detail: string): void;
  supervision(timeout: number): Supervision;
  /** Asks the reviewer, waits out its limits, and counts what it spends. Nothing comes back if the cost limit cut it short. */
  ask(request: ReviewRequest): Promise<ReviewReply | undefined>;
}

export interface ReviewRequest {
  text: string;
  /** The JSON schema of the answer. */
  schema: object;
}

export interface ReviewReply {
  message: string;
  answer?: unknown;
  failure?: { detail: string };
}

export interface Setup {
  /** The folder that the person started from, which with --worktree is not the loop's. */
  origin: string;
  /** The loop as it was, if it is under way and its gates are being changed. */
  before?: Loop;
  /** Runs each step that may refuse, so that a dry run can go on to the next. */
  attempt?: Attempt;
  /** Nothing may change outside the loop's own folders. */
  dryRun?: boolean;
}

export interface Preparation {
  notices?: string[];
  /** How many tasks or files there are to work through. */
  workload?: number;
  changes?: Changes;
}

/** A way to claim done through files, and not through the reply. */
export interface Worklist extends Pick<Gate, 'prepare' | 'judge'> {
  /** `mark` changes whenever the list does, even if git ignores its files. */
  survey(loop: Loop): { mark?: string; plan?: Iteration['plan'] };
  /** What is left, for the agent's note. */
  agenda(loop: Loop): string[];
  /** Runs at the end of every iteration, even one that the gates do not get to judge. */
  recordPlanChanges?(loop: Loop): void;
  /** Has the last word on an iteration, once the gates have given theirs. */
  conclude?(context: GateContext, result: GateResult): Promise<GateResult>;
  /** Whether the final claim follows at once, with no iteration before it. */
  isClaimDue?(loop: Loop): boolean;
  /** The files that hold the list, from the top of the working tree. They stay when work is set aside or brought back. */
  ownFiles?(loop: Loop): string[];
  /** Runs once that has happened, to bring the list in line. */
  afterMove?(loop: Loop): void;
}

export const pass = (detail: string): GateResult & { kind: 'pass' } => ({ kind: 'pass', detail });
export const retry = (detail: string, ...feedback: string[]): GateResult => ({ kind: 'retry', detail, feedback });
export const wait = (detail: string): GateResult => ({ kind: 'wait', detail });
export const blocked = (detail: string): GateResult => ({ kind: 'pause', reason: 'blocked', detail });
