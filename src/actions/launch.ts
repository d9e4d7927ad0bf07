// Runs the host headless until it answers, waiting out usage limits and retrying what tends to pass.
import type { Question, Run } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import type { Loop, Process } from '../loop/loop.js';
import { nextTry, type Trouble } from '../loop/patience.js';
import { updateLoop } from '../store/state.js';
import { sleepUntil } from '../system/clock.js';
import { clockTime } from '../ui/words.js';

export interface Attendance {
  signal: AbortSignal;
  onSpawn(job: Process): void;
  onRun(run: Run): void;
  onWait(detail: string): void;
}

const REVIEW_TIMEOUT_MS = 30 * 60_000;

/** Returns the last run. `goOn` is asked before each further try. */
export async function persist<Result extends Run>(
  loop: Loop,
  attempt: () => Promise<Result>,
  attendance: Attendance,
  goOn = () => true,
): Promise<Result> {
  const troubles: Trouble[] = [];
  for (;;) {
    const run = await attempt();
    attendance.onRun(run);
    if (!run.failure || attendance.signal.aborted || !goOn()) return run;
    troubles.push({ ...run.failure, at: Date.now() });
    const time = nextTry(troubles);
    if (time === undefined) return run;
    attendance.onWait(`${run.failure.detail} Trying again at ${clockTime(time)}.`);
    // Waiting on the host is not running time: the clock stops until the next change.
    updateLoop(loop, (current) => ({ ...current, clock: 0 }));
    await sleepUntil(time, attendance.signal);
    if (attendance.signal.aborted || !goOn()) return run;
  }
}

export async function askReviewer(loop: Loop, question: Question, attendance: Attendance): Promise<Run> {
  const host = await hostNamed(loop.host);
  const supervision = { ...attendance, timeout: REVIEW_TIMEOUT_MS };
  return persist(loop, () => host.review(loop, question, supervision), attendance);
}
