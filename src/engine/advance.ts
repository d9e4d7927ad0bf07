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
import { type DriverEvents, interrupt, once, whileDriving, whileOwning } from './driver.js';
import { mentionedFiles } from './mentioned-files.js';
import { type Judgement, runGates } from './run-gates.js';
import type * as Steps from './steps.js';
import type * as Tasks from './tasks.js';

/** Each round sets a try aside, and the next finds the best files back. One more allows for an edit in between. */
const MOST_ROUNDS = 3;

/** Runs the gates and takes the step. If the person cuts in, the loop stays in the `judging` phase. */
export async function judge(ended: Loop, driver: DriverEvents, round = 1): Promise<Loop> {
  if (hasEdits(ended)) return whileDriving(ended, (current) => pauseForEdits(current, liveFile(current)));
  const loop = await finishPendingMoves(ended);
  const judgement = await runGates(loop, driver);
  const next = once(loop, (current) => {
    const idle = update(current, { owner: { judge: undefined, job: undefined } });
    return judgement && current.status === 'running' ? afterJudgement(idle, judgement) : idle;
  });
  if (!next) return whileOwning(loop, withoutOwnMark);
  const isClaimDue = judgement && next.status === 'running' && next.phase === 'judging';
  if (!isClaimDue) return finishMove(next);
  if (round < MOST_ROUNDS) return judge(next, driver, round + 1);
  const detail = 'Not all of the best files can be brought back. Put back or delete those that were left, and resume.';
  return interrupt(await finishMove(next), 'gate-error', detail);
}

/** Where Ralph makes the final claim itself, the phase stays, so that whoever drives next makes it, even after a kill. */
function afterJudgement(loop: Loop, { apply, decision, moment }: Judgement): Loop {
  const judged = apply({ ...loop, detail: '' });
  if (decision.kind === 'retry' && moment !== 'claim' && worklistOf(judged)?.isClaimDue?.(judged)) {
    return update(judged, { messages: { feedback: decision.feedback } });
  }
  return step(judged, decision);
}

/** Gets the files ready for the iteration that is due. A driver calls this before it makes the note. */
export async function readyIteration(due: Loop): Promise<Loop> {
  const loop = await finishPendingMoves(due);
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
async function finishPendingMoves(loop: Loop): Promise<Loop> {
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
