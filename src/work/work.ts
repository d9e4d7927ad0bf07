// What a loop is for: a prompt, a plan, a score, an inbox, or writing a plan. Each kind's folder exports one as `work`.

import type { RawPath } from '../git/run.js';
import type { Claim, GateContext, Judged, NamedGate, Stage } from '../loop/gate.js';
import type { Changes, Iteration, Loop, Move, Snapshot } from '../loop/loop.js';
import type { Outcome, SetAside } from '../loop/outcome.js';
import type { RestorePoint, TaskChanges } from '../loop/restore-point.js';
import type { Reverted } from '../steps/rewind.js';

export interface Work<State = unknown> extends Stage {
  /** Reads from the agent's reply or from the files what it claims. A question never comes this far. */
  claim(context: GateContext): Promise<Claim>;
  /** Reads what `decide` goes by, once the gates have answered. */
  stateOf(context: GateContext): State | Promise<State>;
  /** Pure. */
  decide(state: State, claim: Claim, verdict: Judged): Outcome;

  /** Conditions that only this kind of work has. */
  gates?: NamedGate[];
  /** What is left, for the agent's note. */
  agenda?(loop: Loop): string[];
  survey?(loop: Loop): Survey;
  /** The files that hold its list, from the top of the working tree. They stay when work is set aside or brought back. */
  ownFiles?(loop: Loop): RawPath[];
  /** An iteration that a limit cuts short is judged as any other, so that the loop does not end in the middle of it. */
  isJudgedAtLimit?: boolean;
  /** Whether the final claim follows at once, with no iteration before it. */
  isClaimDue?(loop: Loop): boolean;

  /** Runs before each iteration. It may store a step. */
  begin?(loop: Loop): Promise<Loop>;
  /** Runs at the end of every iteration, even one that the gates do not get to judge. */
  recordChanges?(loop: Loop): void;
  /** Changes that no gate will judge, and that must not stay in the files. */
  abandoned?(loop: Loop): Promise<Abandoned | undefined>;
  /** The checkpoint that holds kept work, if not the usual one. */
  keptName?: string;
  /** Adds its own part to the write that keeps work. */
  withKept?(loop: Loop, files: Snapshot | null): Loop;
  afterMove?(loop: Loop, move: Move): Promise<void> | void;
  /** Whether a resume asks the gates first, since the person may have finished something. That costs no iteration. */
  isJudgedAtResume?(loop: Loop): Promise<boolean>;
  /** How the loop stands at a checkpoint that the person goes back to, if not as it stood then. */
  restorePointAt?(loop: Loop, stood: RestorePoint, name: string, tree: string): RestorePoint;
  /** Brings its own files and the branch in line with a rewind. */
  afterRewind?(loop: Loop, rewinding: Rewinding): Promise<Reverted>;
}

export interface Survey {
  /** Changes whenever the work's list does, even if git ignores its files. */
  mark?: string;
  plan?: Iteration['plan'];
}

export type Abandoned = Pick<SetAside, 'notice' | 'task'> & { changes?: Changes };

export interface Rewinding {
  point: RestorePoint;
  tasks: TaskChanges;
  /** The tree that the files have gone back to, if that is a checkpoint's. */
  checkpoint?: string;
}
