// A loop as it is in memory: a prompt, a status, its settings, and the parts that parts.ts describes.
import type { z } from 'zod';
import type { Place } from '../base/locate.js';
import { defaults, type Settings } from './options.js';
import type * as parts from './parts.js';
import type * as workerParts from './worker-parts.js';

export const REASONS = {
  completed: ['promise', 'checklist', 'files-moved', 'verified', 'merged', 'target', 'best', 'bypassed'],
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

type Stopped = keyof typeof REASONS;
export type StopReason<Kind extends Stopped> = (typeof REASONS)[Kind][number];
export type Status =
  { status: 'running'; reason: null } | { [Kind in Stopped]: { status: Kind; reason: StopReason<Kind> } }[Stopped];

export type Owner = z.infer<typeof parts.Owner>;
export type Snapshot = z.infer<typeof parts.Snapshot>;
export type Iteration = z.infer<typeof parts.Iteration>;
export type Signal = z.infer<typeof parts.Signal>;
export type Evidence = z.infer<typeof parts.Evidence>;
export type Question = z.infer<typeof parts.Question>;
export type Move = z.infer<typeof parts.Move>;
export type TaskRecord = z.infer<typeof parts.TaskRecord>;
export type Kept = z.infer<typeof parts.Kept>;
export type Shown = z.infer<typeof parts.Shown>;
export type Fact = z.infer<typeof parts.Fact>;
export type Parallel = z.infer<typeof workerParts.Parallel>;
export type Worker = z.infer<typeof workerParts.Worker>;
export type SavedWork = z.infer<typeof workerParts.SavedWork>;
export type Landing = z.infer<typeof parts.Landing>;
export type Progress = z.infer<typeof parts.Progress> & { parallel?: Parallel };

interface Definition {
  prompt: string;
  started_at: string;
  iteration: number;
  settings: Settings;
  /** Set when the folder that the loop worked in is gone, and `folder` only leads to its history. Never stored. */
  removed_folder?: string;
  /** Set in a worker's view of a parallel loop: see lanes.ts. */
  worker?: z.infer<typeof workerParts.WorkerState> & { home: string };
}

export type Loop = Omit<Place, 'worker'> & Status & Definition & Progress;

const PARTS = [
  'settings',
  'owner',
  'usage',
  'work',
  'tasks',
  'memory',
  'messages',
  'questions',
  'edits',
  'gates',
] as const;
type Part = (typeof PARTS)[number];

/** Of a part, only the keys that change are given. The status changes through transitions.ts alone. */
export type Changes = Partial<Omit<Definition & Progress, Part | 'worker'>> & {
  [Key in Part | 'worker']?: Partial<Loop[Key]>;
};

export function update(loop: Loop, changes: Changes): Loop {
  const next = { ...loop, ...changes } as Loop;
  for (const part of PARTS) Object.assign(next, { [part]: { ...loop[part], ...changes[part] } });
  if (loop.worker) next.worker = { ...loop.worker, ...changes.worker };
  return next;
}

export const MAX_PROMPT = 50_000;

const BLANK: Progress = {
  phase: 'working',
  detail: '',
  stopped_by: null,
  archived: false,
  owner: {
    kind: 'unknown',
    session: '',
    process: null,
    agent_edits_state: false,
    cursor: null,
    handed_at: 0,
    yielded: false,
    wake_at: 0,
  },
  usage: { elapsed_ms: 0, clock: 0, tokens: 0, cost: 0 },
  work: { base: null, last: null, good: null, step: null, unchanged: 0, signal: { kind: 'none' }, evidence: [] },
  tasks: { current: null, records: {}, skipped: [], steered: {}, blocked_in_a_row: 0 },
  memory: { facts: [], guidance: [], tries: [] },
  messages: { feedback: [], guidance: [], guidance_given: [], handoff: '', notices: [] },
  questions: { open: [], shown: null, asked: 0 },
  edits: { values: {}, shown: false },
  sandbox: null,
  tools: [],
  own_checks: [],
  issues: null,
  refused: [],
  unavailable: {},
  gates: {},
};

export function newLoop({ id, folder, ...changes }: Place & Changes): Loop {
  const definition = { prompt: '', started_at: '', iteration: 0, settings: defaults };
  return update({ id, folder, status: 'running', reason: null, ...definition, ...BLANK }, changes);
}

export const isOpen = (loop: Loop): boolean =>
  (loop.status === 'running' || loop.status === 'paused') && !loop.archived;

export const isCutShort = ({ phase }: Loop): boolean => phase === 'working' || phase === 'unfinished';

export const belongsTo = (loop: Loop, session: string): boolean => session !== '' && loop.owner.session === session;

export const hasRunner = (loop: Loop): boolean => loop.owner.kind === 'runner';

export const stoppedByPerson = ({ reason, stopped_by }: Loop): boolean =>
  reason === 'bypassed' || (reason === 'user' && stopped_by === 'person');

export const titleOf = ({ id, settings }: Loop): string => (settings.name ? `${id} (${settings.name})` : id);

export const latestSnapshot = ({ work }: Loop): Snapshot | null => work.last?.snapshot ?? work.base;

/** The files that the work in hand began from. */
export const lastGoodFiles = ({ work }: Loop): Snapshot | null => work.good ?? work.base;

/** For a worker's agent, checks and setup, so that each can pick a port or a database of its own. */
export const workerEnvironment = ({ worker }: Loop): Record<string, string> =>
  worker ? { RALPH_WORKER: String(worker.number) } : {};
