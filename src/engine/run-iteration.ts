// One headless iteration: compacts if asked, prompts the worker, and keeps trying a host that fails.
import type { Listener, OpenAgent } from '../hosts/host.js';
import { limitReached } from '../loop/limits.js';
import { type Loop, update } from '../loop/loop.js';
import type { Failure } from '../loop/retries.js';
import { milliseconds } from '../loop/values.js';
import { readLoop } from '../store/read.js';
import { budgetOf } from './agents.js';
import { type DriverEvents, stillDrives, stillOwns, watchLoop, whileDriving, whileOwning } from './driver.js';
import { accountFor, promptWorker, type WorkerRun } from './prompt-worker.js';
import { retryHost } from './retry-host.js';
import type { Emit } from './run-events.js';

export interface IterationContext {
  worker: OpenAgent;
  /** Lines to add to the agent's note. */
  remarks: string[];
  driver: DriverEvents;
  emit: Emit;
}

const FRESH_TRY =
  'The last try at this iteration broke off, and its changes are still in the files. Keep replies and tool output short.';

export async function runIteration(
  loop: Loop,
  { worker, remarks, driver, emit }: IterationContext,
): Promise<WorkerRun> {
  let isWorking = false;
  let needsCompacting = loop.settings.context === 'compact' && loop.phase === 'between';
  // A pause lets the iteration in hand finish. A cancel or a takeover does not.
  const mayFinish = (now: Loop) => isWorking && stillOwns(loop, now) && now.status === 'paused';
  const { signal, stop } = watchLoop(loop, driver, (now) => stillDrives(loop, now) || mayFinish(now));
  const listener: Listener = {
    signal,
    timeout: milliseconds(loop.settings.iteration_timeout),
    onSpawn: (job) => whileOwning(loop, (now) => update(now, { owner: { job } })),
  };

  async function attempt(previous: Failure | undefined): Promise<WorkerRun> {
    const failedCompaction = needsCompacting ? await compact(readLoop(loop), worker, listener) : undefined;
    if (failedCompaction) return failedCompaction;
    needsCompacting = false;
    const allRemarks = previous?.kind === 'bad-conversation' ? [...remarks, FRESH_TRY] : remarks;
    isWorking = true;
    const run = await promptWorker(readLoop(loop), worker, { remarks: allRemarks, listener, emit });
    isWorking = false;
    return run;
  }

  try {
    return await retryHost(loop, attempt, {
      signal,
      // The run that ends the iteration is accounted for with that end, in one write.
      onRun: (run) => run.failure && whileOwning(loop, (now) => accountFor(now, run)),
      onWait: (text) => reportWait(loop, text, emit),
      isWanted: () => wantsWork(loop),
    });
  } finally {
    stop();
  }
}

/** Returns the run only if it failed. */
async function compact(loop: Loop, worker: OpenAgent, listener: Listener): Promise<WorkerRun | undefined> {
  if (!loop.owner.cursor || !worker.compact) return undefined;
  const run = await worker.compact({ memory: loop.owner.cursor, budget: budgetOf(loop) }, listener);
  if (run.failure) return { ...run, delivered: false };
  whileOwning(loop, (now) => accountFor(now, run));
  return undefined;
}

function reportWait(loop: Loop, text: string, emit: Emit): void {
  const detail = readLoop(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
  whileDriving(loop, (now) => ({ ...now, detail }));
  emit({ type: 'wait', text: detail });
}

function wantsWork(loop: Loop): boolean {
  const now = readLoop(loop);
  return stillDrives(loop, now) && !limitReached(now);
}
