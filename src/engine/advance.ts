// Moves a loop on from the end of an iteration: the verdict, and the next hand-over.
import { worklistOf } from '../gates/claim.js';
import { note } from '../loop/feed.js';
import type { Loop } from '../loop/loop.js';
import { step } from '../loop/step.js';
import { handOver } from '../loop/transitions.js';
import { readLoop } from '../store/state.js';
import { type Driver, once } from './driver.js';
import { runGates } from './run-gates.js';

/** The note for the iteration that is due, or for the one under way. */
export async function noteFor(loop: Loop, isNewConversation: boolean): Promise<string> {
  const agenda = (await worklistOf(loop))?.agenda(loop) ?? [];
  return note(handOver(loop, 0), agenda, isNewConversation);
}

/** Counts the iteration, once the agent has what `noteFor` made of this very `loop`. */
export const confirmHandOver = (loop: Loop, also: (loop: Loop) => Loop = (same) => same): Loop | undefined =>
  once(loop, (current) => also(handOver(current, Date.now(), loop.guidance.length)));

/** Runs the gates and takes the step. If the person cuts in, the loop stays in the `judging` phase. */
export async function judge(loop: Loop, driver: Driver): Promise<Loop> {
  const { verdict, facts } = await runGates(loop, driver);
  const next = once(loop, (current) => {
    const idle = { ...current, owner: current.owner && { ...current.owner, judge: undefined, job: undefined } };
    return verdict && current.status === 'running' ? step({ ...idle, ...facts, detail: '' }, verdict) : idle;
  });
  return next ?? readLoop(loop);
}
