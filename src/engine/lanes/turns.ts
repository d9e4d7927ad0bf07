// Takes the workers' turns. An iteration and its gates are the serial runner's, on the worker's view of the loop.

import { messageOf, Refusal } from '../../base/errors.js';
import { changeWorker, type WorkerView, workerView } from '../../loop/lanes.js';
import type { Changes, Loop } from '../../loop/loop.js';
import { withoutQuestions } from '../../loop/questions.js';
import { claimedTasks, isLeft } from '../../loop/tasks.js';
import { ensureOnBranch } from '../../steps/land.js';
import { isAtTip } from '../../steps/worktree.js';
import { stillDrives, store, whileDriving, whileOwning, wholeLoop } from '../../store/driven.js';
import { readLoop } from '../../store/read.js';
import { workOf } from '../../work/list.js';
import { beginTask } from '../../work/plan/begin.js';
import { tasksOf } from '../../work/plan/outline.js';
import { givePlan, hasSamePlan, needsMerging } from '../../work/plan/worker-copy.js';
import { interrupt } from '../driver.js';
import type { Emit } from '../run-events.js';
import { Runner } from '../runner.js';
import { finishStep, setAsideNow } from '../settle.js';
import { finishLandings } from './land.js';
import { Queue } from './queue.js';
import { reserveIteration, type Turn } from './schedule.js';
import { finishMoveToTip, moveToTip } from './tip.js';
import { ensureWorktree, setUpAgain } from './worktrees.js';

/** What a worker's last task must not pass on to its next. */
const AFRESH = {
  phase: 'between',
  work: { signal: { kind: 'none' }, unchanged: 0, evidence: [] },
  messages: { feedback: [] },
  worker: { conflicts: [], has_final_claim: false },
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
      else store(view, { ...AFRESH, phase: 'judging', iteration: loop.iteration, worker: { has_final_claim: true } });
    } catch (error) {
      if (this.signal.aborted) return;
      const cause = error instanceof Refusal ? error.message : `Worker ${turn.worker} failed: ${messageOf(error)}`;
      interrupt(whileOwning(view, withoutOwnRequest), 'gate-error', cause);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.runners.values()].map((runner) => runner.close()));
  }

  private async begin(free: WorkerView, key: string): Promise<void> {
    let view = await this.catchUp(free);
    const last = view.work.last && { ...view.work.last, words: '' };
    view = store(view, { ...AFRESH, iteration: wholeLoop(view).iteration, work: { ...AFRESH.work, last } });
    const begun = (await finishStep(await beginTask(view, key))) as WorkerView;
    // The person has ticked it, so the gates decide, at no iteration's cost.
    if (claimedTasks(begun, tasksOf(begun)).length > 0) store(begun, { phase: 'judging' });
  }

  private async catchUp(view: WorkerView): Promise<WorkerView> {
    if (view.worker.has_final_claim) return moveToTip(view, false);
    const loop = wholeLoop(view);
    if ((await isAtTip(view)) && hasSamePlan(loop, view)) {
      givePlan(loop, view);
      return view;
    }
    const toTip = (from: WorkerView) => finishMoveToTip(store(from, { worker: { saved: {} } }));
    const atTip = await toTip(view);
    // What the setup changes in the files is no part of the task.
    return atTip.worker.outdated ? toTip(await setUpAgain(atTip, this.signal)) : atTip;
  }

  private async work(view: WorkerView): Promise<void> {
    await this.runnerOf(view).work(view);
    store(view, { worker: { allowance: 0, limited_until: 0 } });
  }

  /** Only a claim waits for its turn to land. */
  private async judge(view: WorkerView): Promise<void> {
    const runner = this.runnerOf(view);
    // The end of an iteration does not read the plan once the person has paused the loop.
    workOf(view).recordChanges?.(view);
    const isAsking = ['blocked', 'approval'].includes(view.work.signal.kind);
    const isClaim = !isAsking && (view.worker.has_final_claim || claimedTasks(view, tasksOf(view)).length > 0);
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

async function landClaim(claiming: WorkerView, runner: Runner, signal: AbortSignal): Promise<void> {
  // The worker may have waited long for its turn.
  if (signal.aborted || !stillDrives(claiming, readLoop(claiming))) return;
  ensureOnBranch(wholeLoop(claiming));
  await finishLandings(wholeLoop(claiming));
  let view = readLoop(claiming) as WorkerView;
  const isMerged = !view.worker.behind && view.parallel.landed === view.work.good?.head && (await isAtTip(view));
  if (!isMerged || needsMerging(wholeLoop(view), view)) view = await moveToTip(view, true);
  if (view.worker.outdated) view = await setUpAgain(view, signal);
  await runner.judge(view);
}

/** The person has skipped the task, or taken it out of the plan. A loop that has stopped stays so. */
async function drop(view: WorkerView): Promise<void> {
  const { number } = view.worker;
  const notice = `Worker ${number} has stopped work on its task, which is skipped or gone from the plan.`;
  await setAsideNow(view, {
    task: view.tasks.current ?? undefined,
    notice,
    changes: { ...AFRESH, tasks: { current: null } },
  });
  const running = (now: Loop): Loop => ({ ...withoutOwnRequest(now), status: 'running', reason: null, detail: '' });
  whileDriving(wholeLoop(view), (loop) => changeWorker(loop, number, running));
}

const withoutOwnRequest = (view: Loop): Loop =>
  withoutQuestions(view, ({ kind, worker }) => kind === 'approval' && worker === view.worker?.number);
