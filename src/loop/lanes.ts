// A parallel loop has one record, in which each worker has its own place. A worker sees the loop through a view: the
// same loop, with the worker's folder, task and progress where a serial loop has its own. So iterations, gates and
// parking run on a view unchanged, and this file alone says what workers share.

import { resolve } from 'node:path';
import { type Loop, newLoop, type Parallel, type Status, update, type Worker } from './loop.js';
import { requestOf } from './questions.js';

/** The loop as one worker sees it. */
export type WorkerView = Loop & { worker: NonNullable<Loop['worker']>; parallel: Parallel };

export const workersOf = (loop: Loop): Worker[] => loop.parallel?.workers ?? [];

/** It has a task, or else the work that is left once all tasks are done. */
export const hasWork = ({ task, has_final_claim }: Worker): boolean => task !== null || has_final_claim;

export const isUnderWay = (loop: Loop, key: string): boolean =>
  loop.tasks.current === key || workersOf(loop).some(({ task }) => task === key);

export const hasWorktrees = (loop: Loop): boolean => workersOf(loop).some(({ prepared }) => prepared);

/** The worker whose request for approval the loop has paused with. */
export const askingWorker = (loop: Loop): Worker | undefined =>
  workersOf(loop).find(({ number }) => number === requestOf(loop)?.worker);

export function newWorker(place: Pick<Worker, 'number' | 'top' | 'folder'>): Worker {
  const { owner, work, messages } = ownPartsOf(newLoop({ id: '', folder: '' }));
  const worktree = { prepared: false, outdated: false, saved: null, behind: false, conflicts: [] };
  const progress = { iteration: 0, phase: 'between', detail: '', stop: null, task: null } as const;
  return {
    ...place,
    ...worktree,
    ...progress,
    has_final_claim: false,
    allowance: 0,
    limited_until: 0,
    owner,
    work,
    messages,
  };
}

export function workerView(loop: Loop, number: number): WorkerView {
  const parallel = loop.parallel as Parallel;
  const worker = parallel.workers[number - 1] as Worker;
  const { iteration, phase, detail, stop, task, owner, work, messages, ...self } = worker;
  const view = update(loop, {
    iteration,
    phase,
    owner,
    settings: { plan: parallel.plan },
    work: { ...work, base: parallel.base ?? loop.work.base },
    tasks: { current: task },
    messages: { ...messages, guidance: [...messages.guidance, ...loop.messages.guidance] },
  });
  const standing = loop.status === 'running' ? { detail, ...(stop as Status | null) } : {};
  const place = { folder: resolve(loop.folder, self.folder), worker: { ...self, home: loop.folder } };
  return { ...view, ...standing, ...place, parallel } as WorkerView;
}

/** Makes a change as one worker. */
export function changeWorker(whole: Loop, number: number, change: (view: WorkerView) => Loop): Loop {
  const loop = withGuidanceForAll(whole);
  const before = workerView(loop, number);
  const after = change(before) as WorkerView;
  const own = storedWorker(loop, before, after);
  const workers = workersOf(loop).with(number - 1, own);
  const next = update(withSharedParts(loop, before, after), {
    parallel: { ...after.parallel, base: after.work.base, workers },
    iteration: Math.max(loop.iteration, after.iteration),
    // A resume lets what is under way finish, even at a limit.
    phase: workers.some((worker) => hasWork(worker) && worker.phase !== 'between') ? 'judging' : 'between',
  });
  // A worker that stops lets the others finish their iterations. Only its completing the loop cannot wait.
  if (loop.status === 'running' && after.status !== 'completed') return next;
  const { status, reason, detail, stopped_by } = after;
  return { ...next, status, reason, detail, stopped_by } as Loop;
}

/** Guidance is given to the loop, and each worker gets it once. */
function withGuidanceForAll(loop: Loop): Loop {
  const { guidance } = loop.messages;
  if (guidance.length === 0) return loop;
  const workers = workersOf(loop).map((worker) => {
    return { ...worker, messages: { ...worker.messages, guidance: [...worker.messages.guidance, ...guidance] } };
  });
  return update(loop, { parallel: { ...(loop.parallel as Parallel), workers }, messages: { guidance: [] } });
}

function storedWorker(loop: Loop, before: WorkerView, after: WorkerView): Worker {
  const { iteration, phase, status, reason, detail } = after;
  const { home: _, ...self } = after.worker;
  const earlier = workersOf(loop)[self.number - 1] as Worker;
  const ownStop = status === 'paused' || status === 'failed' ? { status, reason } : null;
  const standing =
    loop.status === 'running' ? { stop: ownStop, detail } : { stop: earlier.stop, detail: earlier.detail };
  const allowance = Math.max(self.allowance - (after.usage.cost - before.usage.cost), 0);
  const task = after.tasks.current;
  return { ...self, ...ownPartsOf(after), ...standing, iteration, phase, task, allowance };
}

function ownPartsOf(view: Loop): Pick<Worker, 'owner' | 'work' | 'messages'> {
  const { cursor, handed_at, job } = view.owner;
  const { base: _base, ...work } = view.work;
  const { notices: _notices, ...messages } = view.messages;
  return { owner: { cursor, handed_at, job }, work, messages };
}

function withSharedParts(loop: Loop, before: WorkerView, after: WorkerView): Loop {
  // A gate stores the records as it last read them, by when another worker may have changed its own.
  const ownKeys = [before.tasks.current, after.tasks.current];
  const ownRecords = Object.entries(after.tasks.records).filter(([key]) => ownKeys.includes(key));
  const records = { ...loop.tasks.records, ...Object.fromEntries(ownRecords) };
  const { usage, memory, questions, edits, sandbox, refused, unavailable, gates } = after;
  const { evidence } = after.work.evidence === before.work.evidence ? loop.work : after.work;
  return update(loop, {
    usage,
    memory,
    questions,
    edits,
    sandbox,
    refused,
    unavailable,
    gates,
    settings: { ...after.settings, plan: loop.settings.plan },
    tasks: { records, steered: after.tasks.steered, blocked_in_a_row: after.tasks.blocked_in_a_row },
    work: { evidence: evidence.length > 0 ? evidence : loop.work.evidence },
    messages: { notices: after.messages.notices },
  });
}

export type Activity = 'idle' | 'working' | 'checking' | 'stopped';

export function activityOf(loop: Loop, worker: Worker): Activity {
  if (!hasWork(worker)) return 'idle';
  if (worker.stop || loop.status !== 'running') return 'stopped';
  return worker.phase === 'judging' ? 'checking' : 'working';
}

export const viewsOf = (loop: Loop): WorkerView[] => workersOf(loop).map(({ number }) => workerView(loop, number));
