// Takes the workers' turns. An iteration and its gates are the serial runner's, on the worker's view of the loop.

import { messageOf, Refusal } from '../../base/errors.js';
import { worklistOf } from '../../gates/claim.js';
import { givePlan, hasSamePlan } from '../../gates/parallel/plan-copy.js';
import { tasksOf } from '../../gates/plan/outline.js';
import { type Changes, type Loop, update } from '../../loop/loop.js';
import { claimedTasks, isLeft } from '../../loop/tasks.js';
import { type WorkerView, workerView } from '../../loop/workers.js';
import { readLoop } from '../../store/read.js';
import { interrupt, whileDriving, whileOwning } from '../driver.js';
import type { Emit } from '../run-events.js';
import { Runner } from '../runner.js';
import { makeMove, settingAside } from '../steps.js';
import { beginTask } from '../tasks.js';
import { carryToTip, finishCarry } from './carry.js';
import { isAtTip, landClaim } from './land.js';
import { Queue } from './queue.js';
import type { Turn } from './schedule.js';
import { reserveIteration } from './shares.js';
import { goOn, store, wholeLoop } from './views.js';
import { ensureWorktree, setUpAgain } from './worktrees.js';

/** What a worker's last task must not pass on to its next. */
const AFRESH = {
  phase: 'between',
  approval: null,
  work: { signal: { kind: 'none' }, unchanged: 0, evidence: [] },
  messages: { feedback: [] },
  worker: { conflicts: [], closing: false },
} satisfies Changes;

export class Turns {
  private readonly landings = new Queue();
  private readonly runners = new Map<number, Runner>();

  constructor(
    private readonly loop: Loop,

    private readonly signal: AbortSignal,
    private readonly emit: Emit,
  ) {}

  /** What goes wrong stops the worker. Whatever the next turn depends on is stored before this first yields. */
  async take(turn: Turn): Promise<void> {
    const loop = readLoop(this.loop);
    let view = workerView(loop, turn.worker);
    try {
      if (turn.kind === 'work') view = reserve(loop, view);
      view = await ensureWorktree(view, this.signal);
      if (turn.kind === 'begin') await this.begin(view, turn.task);
      else if (turn.kind === 'work') await this.work(view);
      else if (turn.kind === 'judge') await this.judge(view);
      else if (turn.kind === 'drop') await drop(view);
      else store(view, { ...AFRESH, phase: 'judging', iteration: loop.iteration, worker: { closing: true } });
    } catch (error) {
      if (this.signal.aborted) return;
      const cause = error instanceof Refusal ? error.message : `Worker ${turn.worker} failed: ${messageOf(error)}`;
      interrupt(store(view, { approval: null }), 'gate-error', cause);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.runners.values()].map((runner) => runner.close()));
  }

  private async begin(free: WorkerView, key: string): Promise<void> {
    let view = await this.catchUp(free);
    const last = view.work.last && { ...view.work.last, words: '' };
    view = store(view, { ...AFRESH, iteration: wholeLoop(view).iteration, work: { ...AFRESH.work, last } });
    const begun = (await beginTask(view, key)) as WorkerView;
    // The person has ticked it, so the gates decide, at no iteration's cost.
    if (claimedTasks(begun, tasksOf(begun)).length > 0) store(begun, { phase: 'judging' });
  }

  private async catchUp(view: WorkerView): Promise<WorkerView> {
    if (view.worker.closing) return carryToTip(view, false);
    const loop = wholeLoop(view);
    if ((await isAtTip(view)) && hasSamePlan(loop, view)) {
      givePlan(loop, view);
      return view;
    }
    const toTip = (from: WorkerView) => finishCarry(store(from, { worker: { carry: {} } }));
    const atTip = await toTip(view);
    // What the setup changes in the files is no part of the task.
    return atTip.worker.outdated ? toTip(await setUpAgain(atTip, this.signal)) : atTip;
  }

  private async work(view: WorkerView): Promise<void> {
    await this.runnerOf(view).work(view);
    store(view, { worker: { allowance: 0, held_until: 0 } });
  }

  /** Only a claim waits for its turn to land. */
  private async judge(view: WorkerView): Promise<void> {
    const runner = this.runnerOf(view);
    // The end of an iteration does not read the plan once the person has paused the loop.
    worklistOf(view)?.recordPlanChanges?.(view);
    const isAsking = ['blocked', 'approval'].includes(view.work.signal.kind);
    const isClaim = !isAsking && (view.worker.closing || claimedTasks(view, tasksOf(view)).length > 0);
    if (isClaim) await this.landings.run(() => landClaim(view, runner, this.signal));
    else await runner.judge(view);
  }

  private runnerOf({ worker: { number } }: WorkerView): Runner {
    const runner =
      this.runners.get(number) ?? new Runner(this.signal, (event) => this.emit({ ...event, worker: number }));
    this.runners.set(number, runner);
    return runner;
  }
}

function reserve(loop: Loop, view: WorkerView): WorkerView {
  const tasksLeft = tasksOf(loop).filter(isLeft).length;
  return whileDriving(view, (now) => reserveIteration(now as WorkerView, loop.iteration, tasksLeft)) as WorkerView;
}

/** The person has skipped the task, or taken it out of the plan. */
async function drop(view: WorkerView): Promise<void> {
  const notice = `Worker ${view.worker.number} has stopped work on its task, which is skipped or gone from the plan.`;
  const setAside = await settingAside(view, { task: view.tasks.current ?? undefined, notice });
  const released = (now: Loop) => update(setAside(now), { ...AFRESH, tasks: { current: null } });
  await makeMove(goOn(whileOwning(view, released) as WorkerView));
}
