// Prompts a headless agent and asks the gates. A loop has one of these, or one for each of its workers.

import { OpenAgents } from '../hosts/open-agents.js';
import type { Loop } from '../loop/loop.js';
import { Denials } from './denials.js';
import type { DriverEvents } from './driver.js';
import { judgeIteration } from './iteration.js';
import { readyIteration } from './next-iteration.js';
import { runIteration } from './prompt-iteration.js';
import { recordRun } from './record-run.js';
import { type Emit, showNotices } from './run-events.js';

export class Runner {
  private readonly agents = new OpenAgents();
  private readonly denials = new Denials();
  private readonly driver: DriverEvents;

  constructor(
    signal: AbortSignal,
    private readonly emit: Emit,
  ) {
    this.driver = {
      signal,
      onEvidence: (evidence) => emit({ type: 'gate', evidence }),
      onWait: (text) => emit({ type: 'wait', text }),
    };
  }

  /** Runs the iteration that is due. */
  async work(due: Loop): Promise<Loop> {
    const { agents, denials, driver, emit } = this;
    const loop = await readyIteration(due);
    showNotices(loop, emit);
    const run = await runIteration(loop, { agents, denials, driver, emit });
    denials.add(run.agent, run.denials);
    return recordRun(loop, run, driver.signal, emit);
  }

  async judge(loop: Loop): Promise<Loop> {
    return this.denials.pauseIfStuck(await judgeIteration(loop, this.driver));
  }

  close(): Promise<void> {
    return this.agents.close();
  }
}
