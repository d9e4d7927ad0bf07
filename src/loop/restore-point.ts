// How a loop stands is tied to its files: which tasks are done, which files are good, and whether it is completed.
// A rewind puts that back along with them.
import { type Loop, type Question, type Status, type TaskRecord, update } from './loop.js';
import { isAboutTask, requestOf, withoutQuestions } from './questions.js';
import { BLANK_TASK, keptOf, type TaskView, withTask } from './tasks.js';
import { pause } from './transitions.js';

export interface RestorePoint {
  iteration: number;
  records: Record<string, TaskRecord>;
  current: string | null;
  /** The tree of the last good files. Missing if those are the files themselves. */
  good?: string;
  /** Under a score, the commit of the best files. */
  head?: string | null;
  /** Why it had stopped. Missing if it was under way. */
  stop?: Status & Pick<Loop, 'detail'>;
  questions?: Loop['questions'];
  /** What its verdict rests on, if it was completed. */
  proof?: { evidence: Loop['work']['evidence']; guard: unknown };
}

export function restorePointOf(loop: Loop): RestorePoint {
  const { iteration, status, reason, detail, questions, tasks, work } = loop;
  const stop = { status, reason, detail } as RestorePoint['stop'];
  const proof = status === 'completed' ? { evidence: work.evidence, guard: loop.gates.guard } : undefined;
  return {
    iteration,
    records: tasks.records,
    current: tasks.current,
    good: work.good?.tree,
    head: work.good?.head,
    stop,
    questions,
    proof,
  };
}

/** How a loop stood once an iteration had been judged, given how it stood later with no rewind in between. */
export function restorePointAfter(
  later: RestorePoint,
  ended: { iteration: number; task?: string; good?: string },
): RestorePoint {
  const { iteration, task } = ended;
  if (later.proof && iteration === later.iteration) return later;
  const records = mapRecords(later.records, (record, key) => recordAfter(record, iteration, key === task));
  const hasKept = Object.values(records).some(({ finished }) => finished === iteration);
  const current = task && records[task]?.status !== 'done' ? task : null;
  return { iteration, records, current, good: hasKept ? undefined : ended.good };
}

/** `wasAtWork` says that the iteration worked on this task. One that was sent back later is done, as it was then. */
function recordAfter(record: TaskRecord, iteration: number, wasAtWork: boolean): TaskRecord {
  const isLater = Math.max(record.began, record.finished ?? 0) > iteration;
  if (!isLater && !(wasAtWork && record.status === 'parked')) return record;
  const earlier = keptOf(record).filter(({ finished = 0 }) => finished <= iteration);
  const last = earlier.at(-1);
  if (!last) return reopened(record);
  const isReworked = record.began <= iteration || (wasAtWork && last.finished !== iteration);
  if (isReworked) return { ...reopened(record), id: record.id, earlier, guidance: record.guidance };
  return { ...reopened(record), ...last, id: record.id, status: 'done', earlier: earlier.slice(0, -1) };
}

/** A task as if it had never been begun, but for what it has cost. */
export function reopened({ iterations, tokens, cost }: TaskRecord): TaskRecord {
  return { ...BLANK_TASK, iterations, tokens, cost };
}

/**
 * Otherwise a task that was unticked would be done again as soon as it is ticked, with no gate asked. Its work is not
 * put back when it begins, since whoever unticked it may have taken that out. Returns `loop` itself if there is none.
 */
export function withUntickedOpen(loop: Loop, tasks: TaskView[]): Loop {
  const unticked = tasks.filter(
    ({ key, status }) => status === 'open' && loop.tasks.records[key]?.status === 'done' && !loop.tasks.steered[key],
  );
  const open = { status: 'open', work: undefined, earlier: undefined } as const;
  return unticked.reduce((next, { key }) => withTask(next, key, open), loop);
}

/** A loop that has ended short of its goal stays so. Any other waits for a resume, and its results no longer count. */
export function withoutVerdict(loop: Loop, detail: string): Loop {
  // A claim says nothing of other files, and the agent has had the feedback that led to it.
  const hasClaimed = loop.phase === 'judging' || loop.status === 'completed';
  const unclaimed = hasClaimed ? update(loop, { phase: 'between', messages: { feedback: [] } }) : loop;
  const next = withoutFinalClaim(update(unclaimed, { work: { evidence: [], signal: { kind: 'none' } } }));
  if (loop.status !== 'completed' && !isAboutTask(requestOf(loop))) return next;
  const unasked = withoutQuestions(next, isAboutTask);
  return pause(update(unasked, { owner: { process: null } }), 'user', detail, 'person');
}

/** In a parallel loop, the worker that made the final claim is free for a task again. */
function withoutFinalClaim(loop: Loop): Loop {
  if (!loop.parallel) return loop;
  const workers = loop.parallel.workers.map((worker) =>
    worker.has_final_claim ? { ...worker, has_final_claim: false, phase: 'between' as const } : worker,
  );
  return update(loop, { parallel: { ...loop.parallel, workers } });
}

/** What has been spent stays spent. */
export function withRestorePoint(loop: Loop, point: RestorePoint, detail: string): Loop {
  const { records, current, stop, questions, proof } = point;
  const restored = mapRecords({ ...records, ...loop.tasks.records }, ({ iterations, tokens, cost }, key) => {
    return { ...(records[key] ?? BLANK_TASK), iterations, tokens, cost };
  });
  // Taking back the drop of a task takes back its skip.
  const skipped = loop.tasks.skipped.filter((key) => restored[key]?.status !== 'done');
  const isReopened = ({ kind, task }: Question) =>
    kind === 'blocked' && task !== null && restored[task]?.status !== 'parked';
  const next = withoutQuestions(update(loop, { tasks: { records: restored, current, skipped } }), isReopened);
  if (proof) {
    const proven = update(next, {
      phase: 'between',
      work: { evidence: proof.evidence },
      gates: { guard: proof.guard },
    });
    return { ...proven, ...stop, stopped_by: null } as Loop;
  }
  if (loop.status !== 'paused') return next;
  if (stop?.status === 'paused')
    return { ...update(next, { questions: { ...questions, asked: loop.questions.asked } }), ...stop };
  // The questions that it was blocked on may not have come up yet.
  const isOutdated = loop.reason === 'blocked' && loop.settings.plan;
  return isOutdated ? pause(update(next, { owner: { process: null } }), 'user', detail, 'person') : next;
}

export function mapRecords(
  records: RestorePoint['records'],
  change: (record: TaskRecord, key: string) => TaskRecord,
): RestorePoint['records'] {
  return Object.fromEntries(Object.entries(records).map(([key, record]) => [key, change(record, key)]));
}

export interface TaskChanges {
  /** As they are now, before the rewind. */
  undone: (TaskView & TaskRecord)[];
  /** As they will be after it. */
  redone: (TaskView & TaskRecord)[];
}

/** `3`, `aside-3` and `kept-3` all follow iteration 3, and so does `before-4`. */
export function iterationIn(name: string): number {
  const number = Number(/\d+/.exec(name)?.[0] ?? Infinity);
  return name.startsWith('before-') ? number - 1 : number;
}
