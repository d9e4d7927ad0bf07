// A loop as it is in memory. The keys are those of the state file, which docs/state.md describes.
import type { Place } from '../base/locate.js';
import type { Process } from '../base/process.js';
import { defaults, type Given, type Settings } from './options.js';
import type { Signal } from './tags.js';

export const REASONS = {
  completed: ['promise', 'checklist', 'files-moved', 'verified', 'merged', 'bypassed'],
  failed: ['max-iterations', 'max-time', 'max-tokens', 'max-cost'],
  paused: [
    'user',
    'interrupted',
    'stalled',
    'blocked',
    'approval',
    'permission',
    'waiting',
    'host-cap',
    'api-error',
    'gate-error',
  ],
  cancelled: ['user'],
} as const;

export type StopReason<Status extends keyof typeof REASONS> = (typeof REASONS)[Status][number];

export type Status =
  | { status: 'running'; reason: null }
  | { [Status in keyof typeof REASONS]: { status: Status; reason: StopReason<Status> } }[keyof typeof REASONS];

/**
 * Where the current iteration is. `working`: the agent has the prompt. `judging`: it has stopped, and the gates have
 * not answered. `between`: the next iteration is due. `unfinished`: this one was cut short and is due again.
 */
export const PHASES = ['working', 'judging', 'between', 'unfinished'] as const;

export interface Owner {
  /** The host of the conversation, or the runner. */
  process: Process | null;
  headless: boolean;
  /** The host's turn that carries the loop. A Stop from any other turn is ordinary chat. */
  turn?: string;
  /** The process that is running the gates, and the check or host that it has started. */
  judge?: Process;
  job?: Process;
}

export interface Snapshot {
  /** The git tree that holds the files. */
  tree: string;
  /** Changes with any file, even one that the tree cannot hold. */
  content: string;
  head: string | null;
  /** Some of the files that were too large for the tree. */
  skipped?: string[];
}

export interface Iteration {
  iteration: number;
  /** The agent's last words, or its hand-off note. */
  words: string;
  /** Running totals of the loop at the end of this iteration. */
  elapsed_ms: number;
  tokens: number;
  cost: number;
  snapshot: Snapshot | null;
  plan?: { done: number; total: number };
}

export interface Evidence {
  gate: string;
  result: 'pass' | 'flaky' | 'retry' | 'wait' | 'pause';
  detail: string;
  /** The content that the result holds for. */
  content?: string;
  /** A log in the loop's records. */
  log?: string;
}

export interface Approval {
  request: string;
  /** Set when the request comes from --approve-each. `content` is there for the final claim only. */
  tasks?: string[];
  content?: string;
}

export interface Delivery {
  remote: string;
  repository: string;
  base: string;
  branch: string;
  number?: number;
  url?: string;
  pushed?: { commit: string; at: number };
  asked_to_commit?: boolean;
  /** The last commit on which any check was seen, and the last that CI passed. */
  checked?: string;
  green?: string;
  merge_asked?: { commit: string; at: number };
  /** Review threads with the agent, each with the newest comment that it was shown, and the commit at that time. */
  threads?: Record<string, { comment: string; commit: string }>;
  reviews_sent?: number[];
}

/** What a loop records as it runs. */
export const blankProgress = {
  /** The reason in a sentence. While the loop runs, what it is waiting for. */
  detail: '',
  archived: false,
  phase: 'working' as (typeof PHASES)[number],
  owner: null as Owner | null,
  /** When the prompt was last handed over, in milliseconds since 1970. */
  handed_at: 0,
  /** Paused only so that a waiting command could run. */
  yielded: false,
  /** When the usage limit that paused it resets, in milliseconds since 1970. */
  wake_at: 0,
  /** How far the host has read its transcript, or what it needs to continue a headless conversation. */
  cursor: null as object | null,
  host_args: [] as string[],
  preset: null as NonNullable<Given['preset']> | null,
  elapsed_ms: 0,
  clock: 0,
  tokens: 0,
  cost: 0,
  base: null as (Snapshot & { clean: boolean }) | null,
  last: null as Iteration | null,
  unchanged: 0,
  signal: { kind: 'none' } as Signal,
  feedback: [] as string[],
  guidance: [] as string[],
  guidance_given: [] as string[],
  handoff: '',
  evidence: [] as Evidence[],
  findings: [] as string[],
  findings_sent: [] as string[],
  timeouts: 0,
  reviewed: '',
  approval: null as Approval | null,
  approved: '',
  delivery: null as Delivery | null,
};

export type Progress = typeof blankProgress;

export type Loop = Place &
  Status &
  Settings &
  Progress & { session_id: string; iteration: number; started_at: string; prompt: string };

export const MAX_PROMPT = 50_000;

export const newLoop = (fields: Place & Pick<Loop, 'prompt' | 'started_at'> & Partial<Settings & Progress>): Loop => ({
  ...defaults,
  ...blankProgress,
  status: 'running',
  reason: null,
  session_id: '',
  iteration: 0,
  ...fields,
});

export const isOpen = (loop: Loop): boolean =>
  (loop.status === 'running' || loop.status === 'paused') && !loop.archived;

export const isCutShort = ({ phase }: Loop): boolean => phase === 'working' || phase === 'unfinished';

export const belongsTo = (loop: Loop, session: string): boolean => session !== '' && loop.session_id === session;

export const titleOf = (loop: Loop): string => (loop.name ? `${loop.id} (${loop.name})` : loop.id);

export const latestSnapshot = (loop: Loop): Snapshot | null => loop.last?.snapshot ?? loop.base;
