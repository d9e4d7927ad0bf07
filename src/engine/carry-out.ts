// Carries an outcome out. A step is stored with the rest of the outcome, and only then made.

import { deliveryStagesOf } from '../delivery/list.js';
import { gatesOf } from '../gates/list.js';
import { headOf } from '../git/refs.js';
import { commitsWork, delivers } from '../loop/claims.js';
import { type Claim, fail, type Judged, pass } from '../loop/gate.js';
import { type Changes, type Loop, update } from '../loop/loop.js';
import { rememberTry } from '../loop/memory.js';
import { type Keep, type Outcome, withEnding } from '../loop/outcome.js';
import type { Committed } from '../steps/commit.js';
import { keptName, withKept } from '../steps/good.js';
import { whileOwning } from '../store/driven.js';
import { rejectionOf } from '../work/decide.js';
import { ownFilesOf, workOf } from '../work/list.js';
import { once } from './driver.js';
import { askUnlessOverruled, judge } from './judge.js';
import type { Lane } from './lane.js';
import { parts } from './list.js';
import { finishStep } from './settle.js';

export interface Round {
  kind: 'ended';
  loop: Loop;
  /** The loop is still in the `judging` phase, for its final claim. */
  isClaimDue: boolean;
}

const MOST_COMMITS = 3;

/** Returns a new verdict if keeping or delivering the work has met an obstacle. */
export async function carryOut(lane: Lane, outcome: Outcome, verdict: Judged): Promise<Round | Judged> {
  if (outcome.kind === 'merge-again') return endRound(lane, (loop) => update(loop, { worker: { behind: true } }));
  if (outcome.kind === 'keep') {
    const kept = await keep(lane, outcome);
    if (kept.kind !== 'pass') return kept;
  }

  let ending = outcome.kind === 'keep' || outcome.kind === 'set-aside' ? outcome.next : outcome;
  if (ending.kind === 'complete') {
    const delivered = await judge(lane, deliveryStagesOf(lane.loop));
    if (delivered.kind !== 'pass') return delivered;
    ending = { ...ending, reason: delivered.reason ?? ending.reason };
  }
  if (lane.signal.aborted) return abandonRound(lane);

  const withStep = outcome.kind === 'set-aside' ? await parts.moves().planSetAsideOf(lane.loop, outcome) : undefined;
  const round = await endRound(lane, (current) => {
    const judged = [verdict.changes ?? {}, ending.changes ?? {}].reduce(
      update,
      withRejection(current, lane.claim, verdict),
    );
    const loop = withStep?.(judged) ?? judged;
    if (outcome === ending || ending.kind !== 'go-on' || !workOf(loop).isClaimDue?.(loop))
      return withEnding(loop, ending);
    // The phase stays, so that whoever drives next makes the final claim, even after a kill.
    return update(loop, { messages: { feedback: ending.feedback } });
  });
  // A worker's claim waits for its turn to land.
  const { status, phase, worker } = round.loop;
  return { ...round, isClaimDue: status === 'running' && phase === 'judging' && !worker };
}

/** The person has cut in, and the gates are asked again after a resume. */
export const abandonRound = (lane: Lane): Promise<Round> => endRound(lane, undefined);

async function keep(lane: Lane, { message, tasks, next }: Keep): Promise<Judged> {
  const { loop } = lane;
  // What is left at the end of a delivery, such as a merge, is for the pull request to commit.
  const isForDelivery = lane.moment === 'claim' && delivers(loop.settings);
  if (commitsWork(loop) && !isForDelivery) {
    const committed = await commit(lane, message);
    if (committed.kind !== 'pass') return committed;
  }
  if (loop.worker) return parts.landing().land(lane);
  // Work that is in no commit and no task stays the work in hand, should the loop be opened again.
  if (isForDelivery || (lane.moment === 'claim' && !commitsWork(loop) && !loop.settings.plan)) return pass();

  return askUnlessOverruled(lane, 'task', async () => {
    const work = workOf(loop);
    const files = await lane.snapshot();
    await lane.keepFiles(work.keptName ?? keptName(loop));
    // A promise that has finished one task must not finish the next as well, should the gates run again.
    const told: Changes =
      next.kind === 'go-on' ? { work: { signal: { kind: 'none' } }, messages: { feedback: next.feedback } } : {};
    lane.remember((now) => update(withKept(work.withKept?.(now, files) ?? now, files, tasks), told));
    return pass();
  });
}

/** A hook that only reformats costs no iteration: what it has made of the work is checked, and committed in its place. */
async function commit(lane: Lane, message: string): Promise<Judged> {
  const head = await headOf(lane.loop.folder);
  for (let round = 1; ; round++) {
    // The commit of the round before is amended, unless the person has committed since.
    const present = await headOf(lane.loop.folder);
    const amends = present !== head && present !== lane.start?.head;
    const commitWork = () => parts.commit().commitWork(lane, message, ownFilesOf(lane.loop), amends);
    const committed: Committed = await askUnlessOverruled(lane, 'commit', commitWork);
    if (!committed.isReworked) return committed;
    if (round === MOST_COMMITS) {
      return fail(
        'a git hook keeps changing files',
        'Not done: a git hook changes the files at every commit. Find out why.',
      );
    }
    const checked = await judge(
      lane,
      gatesOf(lane.loop).filter(({ name }) => name === 'verify' || name === 'protect'),
    );
    if (checked.kind !== 'pass') return checked;
  }
}

/** An iteration that was turned down is remembered, with the first line of output that says why. A score has its own list. */
function withRejection(loop: Loop, claim: Claim, verdict: Judged): Loop {
  const rejection = rejectionOf(claim, verdict);
  if (!rejection || claim.kind === 'try') return loop;
  const { detail, output = '' } = rejection;
  const line = output.split('\n').find((each) => /fail|error|not ok|[✖✗×]/i.test(each));
  return rememberTry(loop, line ? `${detail}: ${line}` : detail);
}

/** Stores the evidence and the change in one write, and then makes any step that this has stored. */
async function endRound(lane: Lane, change: ((loop: Loop) => Loop) | undefined): Promise<Round> {
  const seen = await lane.seen();
  const next = once(lane.judged, (current) => {
    const idle = update(current, { owner: { judge: undefined, job: undefined } });
    return change && current.status === 'running' ? change(update(idle, { ...seen, detail: '' })) : idle;
  });
  const loop = next ? await finishStep(next) : whileOwning(lane.judged, withoutOwnMark);
  return { kind: 'ended', loop, isClaimDue: false };
}

/** A second copy of this driver has ended the round. Once this one has gone, its mark would look like a killed hook. */
function withoutOwnMark(loop: Loop): Loop {
  return loop.owner.judge?.pid === process.pid ? update(loop, { owner: { judge: undefined } }) : loop;
}
