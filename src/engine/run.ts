// The headless driver: prompts the worker and asks the gates in turn, until the loop stops.

import { hostNamed } from '../hosts/list.js';
import { OpenAgents } from '../hosts/open-agents.js';
import type { Loop } from '../loop/loop.js';
import { judge, readyIteration } from './advance.js';
import { workerOf } from './agents.js';
import { concludeIteration } from './conclude-iteration.js';
import { Denials } from './denials.js';
import { type DriverEvents, interrupt, stillDrives, takeNotices } from './driver.js';
import type { Emit } from './run-events.js';
import { runIteration } from './run-iteration.js';

export async function runHeadless(started: Loop, signal: AbortSignal, emit: Emit): Promise<Loop> {
  const driver: DriverEvents = {
    signal,
    onEvidence: (evidence) => emit({ type: 'gate', evidence }),
    onWait: (text) => emit({ type: 'wait', text }),
  };
  const agents = new OpenAgents();
  const denials = new Denials();
  const showNotices = (loop: Loop) => {
    for (const text of takeNotices(loop)) emit({ type: 'notice', text });
  };

  async function work(due: Loop): Promise<Loop> {
    const loop = await readyIteration(due);
    showNotices(loop);
    const agent = workerOf(loop);
    const worker = await agents.get(agent, loop.folder);
    const remarks = denials.remarks((await hostNamed(agent.host)).describePermissions(agent));
    const run = await runIteration(loop, { worker, remarks, driver, emit });
    denials.add(run.denials);
    return concludeIteration(loop, run, signal, emit);
  }

  let loop = started;
  try {
    while (stillDrives(started, loop) && !signal.aborted) {
      loop = loop.phase === 'judging' ? denials.pauseIfStuck(await judge(loop, driver)) : await work(loop);
    }
    showNotices(loop);
  } finally {
    await agents.close();
  }
  return signal.aborted ? interrupt(started, 'interrupted', `The runner was stopped by ${signal.reason}.`) : loop;
}
