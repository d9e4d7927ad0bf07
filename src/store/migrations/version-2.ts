// Opens what format version 2 stored. A request for approval had no id then, and a worker's landing was no step.
import type { Loop, Question, Worker } from '../../loop/loop.js';
import type { RestorePoint } from '../../loop/restore-point.js';

export interface OldApproval {
  request: string;
  tasks?: string[];
  content?: string;
}

type OldWork = Omit<Loop['work'], 'step'> & { move?: (object & { isReturn?: boolean }) | null };

type OldWorker = Omit<Worker, 'work'> & {
  work: OldWork;
  approval: OldApproval | null;
  landing: object | null;
  carry: Worker['saved'];
  closing: boolean;
  held_until: number;
};

type OldLoop = Omit<Loop, 'work' | 'parallel' | 'questions'> & {
  work: OldWork;
  approval: OldApproval | null;
  parallel?: { workers: OldWorker[] };
};

export function fromVersion2(stored: object): Loop {
  const old = stored as OldLoop;
  const { approval: _, parallel, owner, gates, work, ...loop } = old;
  return {
    ...loop,
    predates_sandbox: true,
    owner: { ...owner, cursor: newCursor(owner.cursor) },
    work: newWork(work),
    questions: questionsIn(old),
    gates: { ...gates, guard: loop.status === 'completed' ? withOldVerdict(gates.guard) : newGuardState(gates.guard) },
    ...(parallel && { parallel: { ...parallel, workers: parallel.workers.map(newWorker) } }),
  } as Loop;
}

/** The restore point of an undo is a file of its own. */
export function restorePointFromVersion2(point: RestorePoint): RestorePoint {
  const { approval, ...stop } = point.stop as RestorePoint['stop'] & { approval?: OldApproval | null };
  const proof = point.proof && { ...point.proof, guard: withOldVerdict(point.proof.guard) };
  return { ...point, stop, proof, questions: questionsOf(approval, point.current) };
}

export function questionsOf(approval: OldApproval | null | undefined, task: string | null): Loop['questions'] {
  if (!approval) return { open: [], shown: null, asked: 0 };
  return { open: [{ ...asQuestion(approval), id: 'q1', task }], shown: 'q1', asked: 1 };
}

/** Version 1 kept each finding as a sentence, and version 2 left those as they were. */
export function newGuardState(state: unknown): unknown {
  const { findings } = (state ?? {}) as { findings?: unknown };
  if (!Array.isArray(findings)) return state;
  const asFinding = (what: unknown) => (typeof what === 'string' ? { kind: 'unknown', key: what, what } : what);
  return { ...(state as object), findings: findings.map(asFinding) };
}

function questionsIn({ approval, parallel, tasks }: OldLoop): Loop['questions'] {
  const asked: Omit<Question, 'id'>[] = [];
  for (const worker of parallel?.workers ?? []) {
    if (worker.approval) asked.push({ ...asQuestion(worker.approval), task: worker.task, worker: worker.number });
  }
  if (approval && asked.length === 0) asked.push({ ...asQuestion(approval), task: tasks.current });
  for (const [task, { status, parked_as, note }] of Object.entries(tasks.records)) {
    if (status === 'parked' && parked_as === 'blocked') asked.push({ kind: 'blocked', text: note, task });
  }
  const open = asked.map((question, index) => ({ ...question, id: `q${index + 1}` }));
  const shown = open.find(({ kind, text }) => kind === 'approval' && text === approval?.request);
  return { open, shown: shown?.id ?? null, asked: open.length };
}

function asQuestion({ request, tasks, content }: OldApproval): Omit<Question, 'id' | 'task'> {
  const question = { kind: 'approval', text: request } as const;
  if (content) return { ...question, finished: 'whole', content };
  return tasks ? { ...question, finished: 'task' } : question;
}

function newWork({ move, ...work }: OldWork): Loop['work'] {
  if (!move) return { ...work, step: null };
  const { isReturn, ...change } = move;
  return { ...work, step: { ...change, kind: isReturn ? 'bring-back' : 'set-aside' } } as Loop['work'];
}

function newWorker({ approval: _, landing, carry, closing, held_until, ...worker }: OldWorker): Worker {
  const work = newWork(worker.work);
  const step = landing ? { kind: 'land', ...landing } : work.step;
  const renamed = { saved: carry, has_final_claim: closing, limited_until: held_until };
  return { ...worker, ...renamed, behind: false, work: { ...work, step } } as Worker;
}

function newCursor(cursor: object | null): object | null {
  if (!cursor || !('untold' in cursor)) return cursor;
  const { untold, ...rest } = cursor;
  return { ...rest, unreported: untold };
}

/** Passing checks were enough for `checked`, and a completed loop keeps its verdict. */
export const withOldVerdict = (state: unknown): unknown => ({
  findings: [],
  sent: [],
  ...(newGuardState(state) as object),
  shown: { by: ['the gates of an earlier release'] },
});
