// What the rest of Ralph knows of a headless host. It is opened once for an agent, and prompted many times.

import type { Diagnosis } from '../base/install.js';
import type { Supervision } from '../base/job.js';
import type { Span } from '../loop/activity.js';
import type { Failure } from '../loop/retries.js';
import type { Policy } from '../sandbox/policy.js';

export interface Host {
  name: string;
  reportsCost: boolean;
  canCompact: boolean;
  /** In a conversation, its agent can write to the git folder. */
  agentCommits: boolean;
  open(agent: Agent, folder: string): Promise<OpenAgent>;
  /** Refuses if the host is not installed. */
  billing(agent: Agent, folder: string): Promise<Billing>;
  /** What the person should know before this agent starts, such as that it cannot change a file. */
  warnings(agent: Agent, folder: string): string[];
  /** What `--allow` cannot do on this host, for the person. */
  limitsOfAllow?(agent: Agent): string[];
  /** For a host that shows its login only once it runs. Returns what went wrong. No model is asked. */
  tryOpening?(agent: Agent, folder: string): Promise<string | undefined>;
  /** Tells the agent what it may do without asking. */
  describePermissions(agent: Agent, folder: string): string;
  /** Whether, in a conversation, it runs its agent's commands in a sandbox. */
  hasOwnSandbox(folder: string): boolean;
  /** Refuses if an agent that a conversation's hook opens could not reach the model. */
  ensureReachableFromHook(folder: string): void;
  diagnose(folder: string): Promise<Diagnosis[]>;
}

/** A worker, a fallback or a reviewer. */
export interface Agent {
  host: string;
  /** Wins over a model in `args`. */
  model?: string;
  /** The person's own arguments for the host. */
  args: string[];
  /** Shell commands that it may run without asking. A `*` is a wildcard. */
  commands: string[];
  /** Those of them that are only checks. Their `*` is the shell's, so it need not be taken for a wildcard. */
  checks?: string[];
  /** The plan that it must mark, from its folder. */
  plan?: string;
  /** With a sandbox, it may run any command. */
  policy?: Policy;
  /** The one file that it may write, from its folder. */
  onlyFile?: string;
  /** It only reads, takes no instructions from the project, and gets only the `args` that choose model and provider. */
  readOnly: boolean;
  env?: Record<string, string>;
}

/** The part of an agent that says which model it reaches, and how. */
export type Provider = Pick<Agent, 'model' | 'args'>;

/** An agent in its folder. It takes one prompt at a time, and shares nothing with any other. */
export interface OpenAgent {
  /** Never throws: what goes wrong is the run's `failure`. */
  prompt(prompt: Prompt, listener: Listener): Promise<Run>;
  /** Present if the host can compact. */
  compact?(conversation: Conversation, listener: Listener): Promise<Run>;
  close(): Promise<void>;
}

export interface Conversation {
  /** The `memory` of the run to continue. Without it, a new conversation begins. */
  memory?: object;
  /** The most dollars to spend. With a budget, a subscription may go on past its limit as extra usage. */
  budget?: number;
}

export interface Prompt extends Conversation {
  text: string;
  /** Asks a read-only agent for an `answer` of this JSON schema. */
  schema?: object;
  /** How many milliseconds to wait for a background command, once the agent has stopped with this message. */
  backgroundWait?(message: string): number;
}

export interface Listener extends Supervision {
  onDelivered?(): void;
  /** The host has given its result, and is about to exit. */
  onFinished?(): void;
  onAction?(text: string): void;
  /** What this run has spent so far. It comes only while the agent is going on, so no final reply is cut off. */
  onTokens?(tokens: number): void;
  /** A tool has begun or ended. `isPrompt` says that no tool can have changed a file before it was reported. */
  onSpan?(span: Span, isPrompt?: boolean): void;
  onNotice?(text: string): void;
}

/** What came of one prompt. */
export interface Run {
  /** The model has answered at least once, so it had the prompt. */
  delivered: boolean;
  /** The final message, with all of its text blocks. */
  message: string;
  answer?: unknown;
  tokens: number;
  cost: number;
  denials: Denial[];
  /** What the host needs to continue this conversation. It is plain data, and can be stored. */
  memory?: object;
  failure?: Failure;
}

export interface Denial {
  tool: string;
  /** The option that would allow it, as it is typed. Empty if none would. */
  allow: string;
  /** That option is the host's own, and goes after `--`. */
  isHostOption?: boolean;
  /** The shell command, if it was one. */
  command?: string;
}

export interface Billing {
  /** Who pays, in words. */
  text: string;
  metered: boolean;
  /** A subscription that may bill for use past its limit, on a host that says when it does. */
  hasExtraUsage?: boolean;
  /** Set if the host says that it has no login. It names the fix. */
  loginProblem?: string;
}
