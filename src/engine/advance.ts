// Moves a loop on from the end of an iteration: the gates' decision, and the next hand-over.

import { liveFile } from '../base/locate.js';
import { worklistOf } from '../gates/claim.js';
import { distinctGatesOf } from '../gates/list.js';
import { hasEdits, pauseForEdits } from '../loop/edits.js';
import { isScored } from '../loop/goal.js';
import { isOpen, type Loop, update } from '../loop/loop.js';
import { note } from '../loop/note.js';
import { step } from '../loop/step.js';
import { handOver } from '../loop/transitions.js';
import { type DriverEvents, once, whileDriving, whileOwning } from './driver.js';
import { mentionedFiles } from './mentioned-files.js';
import { runGates } from './run-gates.js';
import type * as Steps from './steps.js';
import type * as Tasks from './tasks.js';

/** Runs the gates and takes the step. If the person cuts in, the loop stays in the `judging` phase. */
export async function judge(ended: Loop, driver: DriverEvents): Promise<Loop> {
  if (hasEdits(ended)) return whileDriving(ended, (current) => pauseForEdits(current, liveFile(current)));
  const loop = await settle(ended);
  const judgement = await runGates(loop, driver);
  let isClaimDue = false;
  const next = once(loop, (current) => {
    const idle = update(current, { owner: { judge: undefined, job: undefined } });
    if (!judgement || current.status !== 'running') return idle;
    const judged = judgement.apply({ ...idle, detail: '' });
    const { decision, moment } = judgement;
    isClaimDue = decision.kind === 'retry' && moment !== 'claim' && worklistOf(judged)?.isClaimDue?.(judged) === true;
    // The phase stays, so whoever drives next makes the claim, even after a kill.
    if (isClaimDue && decision.kind === 'retry') return update(judged, { messages: { feedback: decision.feedback } });
    return step(judged, decision);
  });
  if (next && isClaimDue) return judge(next, driver);
  return next ? finishMove(next) : whileOwning(loop, withoutOwnMark);
}

/** Gets the files ready for the iteration that is due. A driver calls this before it makes the note. */
export async function readyIteration(due: Loop): Promise<Loop> {
  const loop = await settle(due);
  return loop.settings.plan ? tasks().beginTask(loop) : loop;
}

/** The note for the iteration that is due, or for the one under way. */
export async function noteFor(loop: Loop, isNewConversation: boolean): Promise<string> {
  const due = handOver(loop, 0);
  const rules = distinctGatesOf(due).flatMap((gate) => gate.rules?.(due) ?? []);
  const agenda = worklistOf(loop)?.agenda(loop) ?? [];
  return note(due, { rules: [...mentionedFiles(loop), ...rules], agenda, isNewConversation });
}

/** Counts the iteration, once the agent has what `noteFor` made of this very `loop`. */
export function confirmHandOver(loop: Loop, also: (loop: Loop) => Loop = (same) => same): Loop | undefined {
  return once(loop, (current) => also(handOver(current, Date.now(), loop.messages.guidance.length)));
}

/** Finishes what a killed driver, or the person, has left to do to the files. */
async function settle(loop: Loop): Promise<Loop> {
  const moved = await finishMove(loop);
  return moved.settings.plan ? tasks().dropSkippedTask(moved) : moved;
}

/** A second copy of this driver has taken the step. Once this one has gone, its mark would look like a killed hook. */
function withoutOwnMark(loop: Loop): Loop {
  return loop.owner.judge?.pid === process.pid ? update(loop, { owner: { judge: undefined } }) : loop;
}

export async function finishMove(loop: Loop): Promise<Loop> {
  if (!loop.work.move) return loop;
  const { makeMove }: typeof Steps = require('./steps.js');
  return makeMove(loop);
}

/** For a driver that has stopped. A loop with a score ends on its best files, even in the middle of a try. */
export async function leaveFiles(loop: Loop): Promise<Loop> {
  if (!isScored(loop.settings) || isOpen(loop)) return loop;
  return (await import('./best-files.js')).leaveBestFiles(loop);
}

/** A loop with no plan never loads it. */
const tasks = (): typeof Tasks => require('./tasks.js');
