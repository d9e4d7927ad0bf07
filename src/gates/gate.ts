import type { Supervision } from '../base/job.js';
import type { Agent } from '../hosts/host.js';
import type { Iteration, Loop, Progress, Snapshot, StopReason } from '../loop/loop.js';

/**
 * `detail` is one line for the person; without one, the answer leaves no evidence. `feedback` is for the agent.
 * `facts` are stored in the same write as the feedback, so that nothing counts as sent which was not.
 */
export type GateResult = { detail: string; log?: string; facts?: Partial<Progress> } & (
  | { kind: 'pass'; flaky?: boolean; reason?: StopReason<'completed'>; tasks?: string[] }
  | { kind: 'retry'; feedback: string[] }
  | { kind: 'wait' }
  | { kind: 'pause'; reason: StopReason<'paused'>; feedback?: string[] }
);

/** What a gate gets to work with. */
export interface GateContext {
  readonly loop: Loop;
  /** Set when the claim is only that these tasks of a plan are done. */
  readonly tasks: string[] | undefined;
  /** The files as the last check left them, or with `fresh` as they are now. Null where Ralph cannot follow them. */
  snapshot(fresh?: boolean): Promise<Snapshot | null>;
  /** Stores something in the loop at once, so that it survives a kill. */
  remember(facts: Partial<Progress>): void;
  /** Throws if the person has stepped in. Call it before anything that cannot be taken back. */
  ensureWanted(): void;
  supervision(timeout: number): Supervision;
  /** Runs the host headless, waits out its limits, and counts what it spends. */
  ask: Agent;
}

export interface Setup {
  /** The folder that the person started from, which with --worktree is not the loop's. */
  origin: string;
  /** The loop as it was, if it is under way and its gates are being changed. */
  before?: Loop;
}

export interface Preparation {
  notices?: string[];
  /** How many tasks or files there are to work through. */
  workload?: number;
  facts?: Partial<Progress>;
}

export interface Gate {
  /** Runs when the gate is set. It refuses what cannot work, and records what the gate will compare with. */
  prepare?(loop: Loop, setup: Setup): Promise<Preparation>;
  judge(context: GateContext): Promise<GateResult>;
}

/** A way to claim done through files, and not through the reply. */
export interface Worklist extends Gate {
  /** `mark` changes whenever the list does, even if git ignores its files. */
  survey(loop: Loop): { mark: string; plan?: Iteration['plan'] };
  /** What is left, for the agent's note. */
  agenda(loop: Loop): string[];
  /** Runs at the end of every iteration, even one that the gates do not get to judge. */
  takeStock?(loop: Loop): void;
}

export const pass = (detail: string): GateResult & { kind: 'pass' } => ({ kind: 'pass', detail });

export const retry = (detail: string, ...feedback: string[]): GateResult => ({ kind: 'retry', detail, feedback });

export const wait = (detail: string): GateResult => ({ kind: 'wait', detail });

export const blocked = (detail: string): GateResult => ({ kind: 'pause', reason: 'blocked', detail });
