// What the rest of Ralph knows of a host.
import type { Diagnosis } from '../base/install.js';
import type { Supervision } from '../base/job.js';
import type { Loop } from '../loop/loop.js';
import type { Failure } from '../loop/retries.js';

export interface Denial {
  tool: string;
  /** The host's arguments that would allow it. */
  allow: string;
}

/** One headless run of a host. */
export interface Run {
  /** The model has answered at least once, so it had the prompt. */
  delivered: boolean;
  /** The final message, with all of its text blocks. */
  message: string;
  /** The structured answer to a question. */
  answer?: unknown;
  tokens: number;
  cost: number;
  denials: Denial[];
  /** What the host needs to continue this conversation. It comes back as the loop's `cursor`. */
  memory?: object;
  failure?: Failure;
}

export interface Question {
  prompt: string;
  schema: object;
}

export type Agent = (question: Question) => Promise<Run>;

export interface Listener extends Supervision {
  onDelivered?(): void;
  /** The host has given its result, and is about to exit. */
  onFinished?(): void;
  onAction?(text: string): void;
}

export interface Host {
  name: string;
  reportsCost: boolean;
  /** In a conversation, its agent can write to the git folder. */
  agentCommits: boolean;
  /** Who pays, in words. Refuses if the host is not installed. */
  billing(folder: string): Promise<{ text: string; metered: boolean }>;
  work(loop: Loop, prompt: string, listener: Listener): Promise<Run>;
  compact(loop: Loop, supervision: Supervision): Promise<Run>;
  /** Read-only, and with no hooks. */
  review(loop: Loop, question: Question, supervision: Supervision): Promise<Run>;
  diagnose(folder: string): Promise<Diagnosis[]>;
}
