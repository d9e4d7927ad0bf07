// The hooks of both hosts work alike. A protocol holds what differs.
import type { Span } from '../loop/activity.js';
import type { Syntax } from '../loop/caller.js';
import type { Provider } from './host.js';

export interface HookInput {
  hook_event_name: string;
  session_id?: string;
  cwd: string;
  transcript_path?: string | null;
  prompt_id?: string;
  turn_id?: string;
  permission_mode?: string;
  model?: string;
  /** Set when a subagent is acting. */
  agent_id?: string;
  source?: string;
  reason?: string;
  error?: string;
  message?: string;
  prompt?: string;
  command_name?: string;
  command_args?: string;
  stop_hook_active?: boolean;
  last_assistant_message?: string | null;
  background_tasks?: { id: string; type?: string }[];
  tool_name?: string;
  tool_input?: Record<string, unknown>;
}

export interface Reply {
  /** For the person. */
  show?: string;
  /** For the agent. At a Stop, it keeps the turn going. */
  feed?: string;
  /** The command is answered, and the model is not called. */
  blocks?: boolean;
  terminalSequence?: string;
}

/** What is new in the transcript. */
export interface Reading {
  tokens: number;
  /** All text blocks of the last message, which may be out of date if the transcript lags. */
  message: string;
  usedTools: boolean;
  /** The tools that have begun or ended, and those that still run. */
  spans: Span[];
  /** Messages that the host is holding back until the turn ends. */
  waiting: string[];
  failure?: { reason: 'interrupted' | 'api-error'; detail: string; resetsAt?: number };
  cursor: object;
}

export interface HookProtocol {
  host: string;
  syntax: Syntax;
  /** How many characters of added context reach the model whole. */
  contextLimit: number;
  /** Whether this would reach it whole from a Stop. */
  fitsStop(feed: string): boolean;
  pid(): number | undefined;
  turnOf(input: HookInput): string | undefined;
  folderOf(input: HookInput): string;
  /** How a headless agent reaches the model that this conversation talks to. Not every event names the `model`. */
  providerOf(transcript: string, model?: string): Provider;
  openCursor(transcript: string): object;
  read(cursor: object | null, transcript: string, handedAt: number): Reading;
  /** How many milliseconds a finished reply may take to reach the transcript. */
  transcriptLag?(): number;
  unescape?(message: string): string;
  /** How many continuations in a row the host allows with no tool call. */
  continuationCap?(): { most: number; setting: string } | undefined;
  clashes?(folder: string): Promise<string[]>;
  /** Answers a PreToolUse, and says whether the person will have been asked by the time that the tool runs. */
  permit(
    input: HookInput,
    verdict: 'allow' | 'ask' | 'default',
    reason: string,
  ): { permitted: boolean; decision: object };
  format(input: HookInput, reply: Reply): object;
}
