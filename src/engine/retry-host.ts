// Runs the host headless until it answers, waiting out usage limits and retrying what tends to pass.

import { sleepUntil } from '../base/clock.js';
import { clockTime } from '../base/format.js';
import type { Process } from '../base/process.js';
import type { Question, Run } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import type { Loop } from '../loop/loop.js';
import { update } from '../loop/loop.js';
import { type FailedTry, nextTry } from '../loop/retries.js';
import { updateLoop } from '../store/write.js';

export interface HostObserver {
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
  observer: HostObserver,
  goOn = () => true,
): Promise<Result> {
  const failedTries: FailedTry[] = [];
  for (;;) {
    const run = await attempt();
    observer.onRun(run);
    if (!run.failure || observer.signal.aborted || !goOn()) return run;
    failedTries.push({ ...run.failure, at: Date.now() });
    const time = nextTry(failedTries);
    if (time === undefined) return run;
    observer.onWait(`${run.failure.detail} Trying again at ${clockTime(time)}.`);
    // Waiting on the host is not running time: the clock stops until the next change.
    updateLoop(loop, (current) => update(current, { usage: { clock: 0 } }));
    await sleepUntil(time, observer.signal);
    if (observer.signal.aborted || !goOn()) return run;
  }
}

export async function askReviewer(loop: Loop, question: Question, observer: HostObserver): Promise<Run> {
  const host = await hostNamed(loop.settings.host);
  const supervision = { ...observer, timeout: REVIEW_TIMEOUT_MS };
  return persist(loop, () => host.review(loop, question, supervision), observer);
}
