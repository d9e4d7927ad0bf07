// Prompts a headless agent and asks the gates. A loop has one of these, or one for each of its workers.

import { awakeClock } from '../base/clock.js';
import { limitReached } from '../loop/limits.js';
import { isCutShort, type Loop, update } from '../loop/loop.js';
import { withRefusals } from '../loop/questions.js';
import type { Failure } from '../loop/retries.js';
import { fail, tick } from '../loop/transitions.js';
import { stillOwns, whileDriving, whileOwning } from '../store/driven.js';
import { readLoop } from '../store/read.js';
import { workOf } from '../work/list.js';
import { nameOf, OpenAgents } from './agents.js';
import { Denials } from './denials.js';
import { type DriverEvents, interrupt } from './driver.js';
import { endIteration, lookAtFiles } from './end-iteration.js';
import { judgeIteration } from './iteration.js';
import { readyIteration } from './next-iteration.js';
import { accountFor, type IterationRun } from './prompt-agent.js';
import { runIteration } from './prompt-iteration.js';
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
    if (run.denials.length > 0) whileOwning(loop, (now) => withRefusals(now, run.denials));
    return recordRun(loop, run, driver.signal, emit);
  }

  async judge(loop: Loop): Promise<Loop> {
    return this.denials.pauseIfStuck(await judgeIteration(loop, this.driver));
  }

  close(): Promise<void> {
    return this.agents.close();
  }
}

/** Records what came of a headless iteration: its end, or the failure that stops the loop. */
async function recordRun(loop: Loop, run: IterationRun, signal: AbortSignal, emit: Emit): Promise<Loop> {
  const now = run.failure ? whileOwning(loop, (current) => tick(current, awakeClock())) : readLoop(loop);
  if (!stillOwns(loop, now) || (signal.aborted && run.failure)) return now;
  const isLastTry = workOf(now).isJudgedAtLimit && limitReached(now) !== undefined;
  if (run.failure && !isLastTry) return stopFor(run.failure, run, now);
  if (run.failure && !isCutShort(now)) return whileDriving(now, (current) => update(current, { phase: 'judging' }));

  const filesAfter = run.filesAfter ?? (await lookAtFiles(now));
  // A run that failed is accounted for already.
  const account = (current: Loop) => (run.failure ? current : accountFor(current, run));
  const ended = endIteration(now, run.message, filesAfter, account, nameOf(run.agent));
  if (!ended) return readLoop(loop);
  showNotices(ended, emit);
  emit({ type: 'iteration_end', loop: ended });
  return ended;
}

function stopFor({ kind, detail }: Failure, { delivered, agent }: IterationRun, loop: Loop): Loop {
  const limit = limitReached(loop);
  if (limit) return whileDriving(loop, (current) => fail(current, limit));

  const sentences = delivered ? [detail] : ['The prompt was not handed over.', detail];
  if (kind === 'crash' && !delivered && agent.args.length > 0) {
    sentences.push(`To give the host other arguments: ralph resume ${loop.id} -- ARGUMENTS`);
  }
  const reason = kind === 'crash' || kind === 'timeout' ? 'interrupted' : 'api-error';
  return interrupt(loop, reason, sentences.join(' '));
}
