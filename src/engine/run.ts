// The headless driver: prompts the agent and asks the gates in turn, until the loop stops.

import type { Loop } from '../loop/loop.js';
import { leaveFiles } from './advance.js';
import { interrupt, stillDrives } from './driver.js';
import { type Emit, showNotices } from './run-events.js';
import { Runner } from './runner.js';

export async function runHeadless(started: Loop, signal: AbortSignal, emit: Emit): Promise<Loop> {
  if (started.parallel) return (await import('./parallel/run.js')).runParallel(started, signal, emit);

  const runner = new Runner(signal, emit);
  let loop = started;
  try {
    while (stillDrives(started, loop) && !signal.aborted) {
      loop = loop.phase === 'judging' ? await runner.judge(loop) : await runner.work(loop);
    }
  } finally {
    await runner.close();
  }
  loop = await leaveFiles(loop);
  showNotices(loop, emit);
  return signal.aborted ? interrupt(started, 'interrupted', `The runner was stopped by ${signal.reason}.`) : loop;
}
