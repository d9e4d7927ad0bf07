// Records what came of a headless iteration: its end, or the failure that stops the loop.
import { limitReached } from '../loop/limits.js';
import type { Loop } from '../loop/loop.js';
import type { Failure } from '../loop/retries.js';
import { fail } from '../loop/transitions.js';
import { readLoop } from '../store/read.js';
import { interrupt, stillOwns, takeNotices, whileDriving } from './driver.js';
import { endIteration, lookAtFiles } from './end-iteration.js';
import { accountFor, type WorkerRun } from './prompt-worker.js';
import type { Emit } from './run-events.js';

export async function concludeIteration(loop: Loop, run: WorkerRun, signal: AbortSignal, emit: Emit): Promise<Loop> {
  const now = readLoop(loop);
  if (!stillOwns(loop, now) || (signal.aborted && run.failure)) return now;
  if (run.failure) return stopFor(run.failure, run.delivered, now);

  const filesAfter = run.filesAfter ?? (await lookAtFiles(now));
  const ended = endIteration(now, run.message, filesAfter, (current) => accountFor(current, run));
  if (!ended) return readLoop(loop);
  for (const text of takeNotices(ended)) emit({ type: 'notice', text });
  emit({ type: 'iteration_end', loop: ended });
  return ended;
}

function stopFor({ kind, detail }: Failure, delivered: boolean, loop: Loop): Loop {
  const limit = limitReached(loop);
  if (limit) return whileDriving(loop, (current) => fail(current, limit));

  const sentences = delivered ? [detail] : ['The prompt was not handed over.', detail];
  if (kind === 'crash' && !delivered && loop.settings.host_args.length > 0) {
    sentences.push(`To give the host other arguments: ralph resume ${loop.id} -- ARGUMENTS`);
  }
  const reason = kind === 'crash' || kind === 'timeout' ? 'interrupted' : 'api-error';
  return interrupt(loop, reason, sentences.join(' '));
}
