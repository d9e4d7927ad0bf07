// What a gate is. Each gate's file exports one as `gate`.

import type { Attempt } from '../base/attempt.js';
import type { Supervision } from '../base/job.js';
import type { Changes, Loop, Snapshot, StopReason } from './loop.js';
import type { SettingKey, Settings } from './options.js';
import type { NewQuestion } from './questions.js';
import type { TaskView } from './tasks.js';

/** What the agent has claimed in an iteration. `detail` says it in a line for the person. */
export type Claim =
  | { kind: 'nothing'; feedback: string[] }
  /** It claimed something that the work's own files show to be untrue. */
  | { kind: 'untrue'; detail: string; feedback: string[] }
  | { kind: 'task'; detail: string; tasks: TaskView[]; isLast: boolean }
  | { kind: 'try' }
  | WholeClaim
  | { kind: 'question'; detail: string; question: NewQuestion };

export interface WholeClaim {
  kind: 'whole';
  detail: string;
  reason: StopReason<'completed'>;
  /** The titles of the tasks that it leaves open. */
  openTasks?: string[];
  /** For a reviewer: what each task that this loop has done must meet, and the tests that show it. */
  criteria?: string[];
  shown?: string[];
  /** For a pull request: a better title than the prompt, and sections on what was done. */
  title?: string;
  sections?: string[];
}

/** When a gate is asked: at a claim for a `task`, a `try` or the whole (`claim`), or after any other `iteration`. */
export type Moment = 'iteration' | 'task' | 'try' | 'claim';

/** A part of a loop that is readied at its start: its work, a gate, committing, or a stage of delivery. */
export interface Stage {
  /** The options that set it. Giving one to a resume prepares it anew. */
  options?: SettingKey[];
  /** It can take minutes. */
  slow?: boolean;
  /** Refuses what cannot work, and records what it will compare with. */
  prepare?(loop: Loop, setup: Setup): Promise<Preparation>;
  /** Lines for the agent's note. */
  rules?(loop: Loop): string[];
}

/** A condition that a claim must meet. It moves no file or branch. */
export interface Gate extends Stage {
  when: Moment[];
  /** Its answer can change on GitHub, so it is asked again after each wait. */
  polled?: boolean;
  judge(context: GateContext): Promise<Verdict>;
}

export type NamedGate = Gate & { name: string };

/**
 * `detail` is one line for the person, and `feedback` is for the agent. `changes` are stored in the same write as the
 * feedback, so that nothing counts as sent which was not.
 */
export type Verdict = { log?: string; changes?: Changes } & (Pass | Failure | Wait | Pause | Overtaken);

interface Pass {
  kind: 'pass';
  /** Left out by a gate that had nothing to judge. */
  detail?: string;
  flaky?: boolean;
  /** A check still fails, and is no worse than before the task. */
  isExcused?: boolean;
  reason?: StopReason<'completed'>;
  feedback?: string[];
}

interface Failure {
  kind: 'fail';
  detail: string;
  feedback: string[];
  /** What the command that failed has printed. */
  output?: string;
}

interface Wait {
  kind: 'wait';
  detail: string;
}

/** With `feedback`, a resume goes back to the agent. Without, it asks the gates again. */
interface Pause {
  kind: 'pause';
  reason: StopReason<'paused'>;
  detail: string;
  feedback?: string[];
  question?: NewQuestion;
}

/** The claim is out of date: the person has given guidance, or has changed the branch or plan that a worker lands on. */
interface Overtaken {
  kind: 'overtaken';
  by: 'guidance' | 'branch';
}

/** What a gate gets to work with. */
export interface GateContext {
  readonly loop: Loop;
  readonly moment: Moment;
  readonly claim: Claim;
  /** The files that the claimed work began from: the last good ones, or else those of the loop's start. */
  readonly start: Snapshot | null;
  /** The files as the last check left them, or with `fresh` as they are now. Null where Ralph cannot follow them. */
  snapshot(fresh?: boolean): Promise<Snapshot | null>;
  /** Stores something in the loop at once, so that it survives a kill. */
  remember(changes: Changes | ((loop: Loop) => Loop)): void;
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
  /** The files that the work begins from, if it may have to be set aside. Null if the loop's own folder has none. */
  good?: Snapshot | null;
  changes?: Changes;
}

export const pass = (detail?: string): Verdict & Pass => ({ kind: 'pass', detail });
export const fail = (detail: string, ...feedback: string[]): Verdict & Failure => ({
  kind: 'fail',
  detail,
  feedback,
});
export const wait = (detail: string): Verdict => ({ kind: 'wait', detail });
export const blocked = (detail: string): Verdict => ({ kind: 'pause', reason: 'blocked', detail });

/** A line in a list of gates. */
export type GateEntry = [
  name: string,
  applies: (settings: Settings, loop: Loop) => unknown,
  load: () => { gate: Gate },
];

export function gatesIn(entries: GateEntry[], loop: Loop): NamedGate[] {
  return entries
    .filter(([, applies]) => applies(loop.settings, loop))
    .map(([name, , load]) => ({ ...load().gate, name }));
}

/** What the gates, taken together, made of a claim. All waiting is over. */
export type Judged = Exclude<Verdict, { kind: 'wait' }>;

export type Failed = Extract<Verdict, { kind: 'fail' }>;
