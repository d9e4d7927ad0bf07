// Tries a headless host until it answers, waiting out usage limits and retrying what tends to pass.
import { sleepUntil } from '../base/clock.js';
import { clockTime } from '../base/format.js';
import type { Run } from '../hosts/host.js';
import { type Loop, update } from '../loop/loop.js';
import { type FailedTry, type Failure, nextTry } from '../loop/retries.js';
import { updateLoop } from '../store/write.js';

export interface RetryEvents {
  signal: AbortSignal;
  onRun(run: Run): void;
  onWait(detail: string): void;
  /** Asked before each further try. */
  isWanted(): boolean;
}

/** Returns the last run. Each attempt is told how the one before it failed. */
export async function retryHost<Result extends Run>(
  loop: Loop,
  attempt: (previous: Failure | undefined) => Promise<Result>,
  { signal, onRun, onWait, isWanted }: RetryEvents,
): Promise<Result> {
  const failedTries: FailedTry[] = [];
  const goesOn = () => !signal.aborted && isWanted();
  while (true) {
    const run = await attempt(failedTries.at(-1));
    onRun(run);
    if (!run.failure || !goesOn()) return run;
    failedTries.push({ ...run.failure, at: Date.now() });
    const time = nextTry(failedTries);
    if (time === undefined) return run;

    const how = run.failure.kind === 'bad-conversation' ? ', in a new conversation' : '';
    onWait(`${run.failure.detail} Trying again at ${clockTime(time)}${how}.`);
    // Waiting on the host is not running time: the clock stops until the next change.
    const hold = loop.worker && run.failure.kind === 'usage-limit' ? { worker: { held_until: time } } : {};
    updateLoop(loop, (current) => update(current, { usage: { clock: 0 }, ...hold }));
    await sleepUntil(time, signal);
    if (!goesOn()) return run;
  }
}
