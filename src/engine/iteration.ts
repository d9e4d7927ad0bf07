// From the end of the agent's turn to the loop's next state: the claim, the verdict, the outcome.

import { liveFile } from '../base/locate.js';
import { clip } from '../base/text.js';
import { gatesOf } from '../gates/list.js';
import { hasEdits, pauseForEdits } from '../loop/edits.js';
import { type Claim, type Judged, pass } from '../loop/gate.js';
import type { Loop, Signal } from '../loop/loop.js';
import { leftBranch, switchBack } from '../steps/persons-edits.js';
import { whileDriving } from '../store/driven.js';
import { nothing } from '../work/decide.js';
import { workOf } from '../work/list.js';
import type { Work } from '../work/work.js';
import { abandonRound, carryOut, type Round } from './carry-out.js';
import { type DriverEvents, interrupt } from './driver.js';
import { ask, judge } from './judge.js';
import { Lane } from './lane.js';
import { settleFiles } from './settle.js';

/** Each round keeps work or sets it aside, and the next makes the final claim. One more allows for an edit in between. */
const MOST_ROUNDS = 3;

/** Judges the iteration that has ended. If the person cuts in, the loop stays in the `judging` phase. */
export async function judgeIteration(ended: Loop, driver: DriverEvents, round = 1): Promise<Loop> {
  if (hasEdits(ended)) return whileDriving(ended, (current) => pauseForEdits(current, liveFile(current)));
  const lane = new Lane(await settleFiles(ended), driver);
  const { loop, isClaimDue } = await takeRound(lane).finally(() => lane.close());
  if (!isClaimDue) return loop;
  if (round < MOST_ROUNDS) return judgeIteration(loop, driver, round + 1);
  const detail = 'Not all of the best files can be brought back. Put back or delete those that were left, and resume.';
  return interrupt(loop, 'gate-error', detail);
}

async function takeRound(lane: Lane): Promise<Round> {
  const work = workOf(lane.loop);
  let verdict = (await offBranch(lane)) ?? (await ask(lane, 'claim', () => readClaim(lane, work)));
  if (verdict.kind !== 'pause') verdict = await judge(lane, gatesOf(lane.loop, work.gates));
  while (!lane.signal.aborted) {
    verdict = (await offBranch(lane)) ?? verdict;
    const outcome = work.decide(await work.stateOf(lane), lane.claim, verdict);
    const result = await carryOut(lane, outcome, verdict);
    if (result.kind === 'ended') return result;
    // A git hook, the branch or CI has turned the work down after all.
    verdict = result;
  }
  return abandonRound(lane);
}

/** The files are another branch's now, so nothing is judged, committed or set aside. */
async function offBranch(lane: Lane): Promise<Judged | undefined> {
  const branch = await leftBranch(lane.loop);
  if (!branch) return undefined;
  lane.take(nothing());
  return { kind: 'pause', reason: 'interrupted', detail: switchBack(branch) };
}

/** Gives the lane its claim. A question comes before whatever else the agent has done. */
async function readClaim(lane: Lane, work: Work): Promise<Judged> {
  const claim = questionIn(lane.loop.work.signal) ?? (await work.claim(lane));
  lane.take(claim);
  return pass();
}

function questionIn(signal: Signal): Claim | undefined {
  if (signal.kind !== 'blocked' && signal.kind !== 'approval') return undefined;
  const { kind, text } = signal;
  const detail =
    kind === 'blocked' ? `The agent is blocked: ${clip(text, 1000)}` : `The agent asks for approval: ${text}`;
  return { kind: 'question', detail, question: { kind, text } };
}
