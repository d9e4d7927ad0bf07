// The headless driver: one run of the host per iteration, until the loop stops.

import { retyped } from '../base/shell.js';
import type { Denial } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import { limitReached } from '../loop/limits.js';
import type { Loop } from '../loop/loop.js';
import { fail } from '../loop/transitions.js';
import { readLoop } from '../store/read.js';
import { judge } from './advance.js';
import { type DriverEvents, interrupt, stillDrives, stillOwns, takeNotices, whileDriving } from './driver.js';
import { endIteration, lookAtFiles } from './end-iteration.js';
import { accountFor, type Emit, runIteration, type Worked } from './run-iteration.js';

export async function runHeadless(started: Loop, signal: AbortSignal, emit: Emit): Promise<Loop> {
  const host = await hostNamed(started.settings.host);
  const driver: DriverEvents = {
    signal,
    onEvidence: (evidence) => emit({ type: 'gate', evidence }),
    onWait: (text) => emit({ type: 'wait', text }),
  };
  const denials: Denial[][] = [];
  let loop = started;
  while (stillDrives(started, loop) && !signal.aborted) {
    if (loop.phase === 'judging') loop = pauseIfDenied(await judge(loop, driver), denials);
    else {
      const run = await runIteration(loop, host, driver, emit);
      denials.push(run.denials);
      loop = await conclude(loop, run, signal, emit);
    }
  }
  return signal.aborted ? interrupt(started, 'interrupted', `The runner was stopped by ${signal.reason}.`) : loop;
}

async function conclude(loop: Loop, run: Worked, signal: AbortSignal, emit: Emit): Promise<Loop> {
  const now = readLoop(loop);
  if (!stillOwns(loop, now) || (signal.aborted && run.failure)) return now;
  if (run.failure) {
    const limit = limitReached(now);
    if (limit) return whileDriving(loop, (current) => fail(current, limit));
    const lead = run.delivered ? '' : 'The prompt was not handed over. ';
    const suspect = run.failure.kind === 'crash' && !run.delivered && loop.settings.host_args.length > 0;
    const advice = suspect ? ` To give the host other arguments: ralph resume ${loop.id} -- ARGUMENTS` : '';
    return interrupt(
      loop,
      ['crash', 'timeout'].includes(run.failure.kind) ? 'interrupted' : 'api-error',
      lead + run.failure.detail + advice,
    );
  }
  const filesAfter = run.filesAfter ?? (await lookAtFiles(now));
  const ended = endIteration(now, run.message, filesAfter, accountFor(run));
  if (!ended) return readLoop(loop);
  for (const text of takeNotices(ended)) emit({ type: 'notice', text });
  emit({ type: 'iteration_end', loop: ended });
  return ended;
}

/** The same denial three iterations running pauses the loop; two are enough if they changed nothing. */
function pauseIfDenied(loop: Loop, denials: Denial[][]): Loop {
  const needed = loop.work.unchanged >= 2 ? 2 : 3;
  const recent = denials.slice(-needed);
  const repeated = recent[0]?.find(({ allow }) => recent.every((list) => list.some((other) => other.allow === allow)));
  if (loop.status !== 'running' || recent.length < needed || !repeated) return loop;
  // New arguments for the host replace the old ones.
  const resumeWith = ['ralph resume', loop.id, '--', ...retyped(loop.settings.host_args)].join(' ');
  const detail = `The host denied ${repeated.tool} in ${needed} iterations in a row. To allow it: ${resumeWith} ${repeated.allow}`;
  return interrupt(loop, 'permission', detail);
}
