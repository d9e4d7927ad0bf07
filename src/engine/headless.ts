import type { Loop } from '../loop/loop.js';
import { stillDrives, stillOwns } from '../store/driven.js';
import { readLoop } from '../store/read.js';
import { interrupt } from './driver.js';
import { runParallel } from './lanes/drive.js';
import { type Emit, showNotices } from './run-events.js';
import { Runner } from './runner.js';
import { settleFiles } from './settle.js';

/** The headless driver: prompts the agent and asks the gates in turn, until the loop stops. */
export async function runHeadless(started: Loop, signal: AbortSignal, emit: Emit): Promise<Loop> {
  if (started.parallel) return runParallel(started, signal, emit);
  const runner = new Runner(signal, emit);
  let loop = started;
  try {
    while (stillDrives(started, loop) && !signal.aborted) {
      loop = loop.phase === 'judging' ? await runner.judge(loop) : await runner.work(loop);
    }
  } finally {
    await runner.close();
  }
  if (signal.aborted) loop = interrupt(started, 'interrupted', `The runner was stopped by ${signal.reason}.`);
  if (stillOwns(started, loop)) loop = await settleFiles(loop);
  showNotices(loop, emit);
  return readLoop(loop);
}
