// What comes of an iteration once its claim has been judged.

import { plural } from '../base/text.js';
import { hasStalled, limitReached } from './limits.js';
import { type Changes, type Loop, type StopReason, update } from './loop.js';
import { type NewQuestion, requestsOf, withQuestion } from './questions.js';
import { complete, fail, pause } from './transitions.js';

export type Outcome = Ending | Keep | SetAside | { kind: 'merge-again' };

/** The outcomes that move no file. */
export type Ending = { changes?: Changes } & (
  | { kind: 'go-on'; feedback: string[] }
  /** With `feedback`, a resume goes back to the agent. Without, it asks the gates again. */
  | { kind: 'pause'; reason: StopReason<'paused'>; detail: string; feedback?: string[] }
  | { kind: 'ask'; question: NewQuestion; detail: string; feedback?: string[] }
  | { kind: 'complete'; reason: StopReason<'completed'> }
);

/** The work is committed if the loop commits, and its files become the last good ones. */
export interface Keep {
  kind: 'keep';
  /** For the commit. */
  message: string;
  /** The keys of the tasks that it finishes. */
  tasks: string[];
  next: Ending;
}

/** The last good files come back, and the present ones are kept as a checkpoint. */
export interface SetAside {
  kind: 'set-aside';
  /** Tells the person why. */
  notice: string;
  /** The key of the task whose work it is, and what that task asks. */
  task?: string;
  question?: NewQuestion;
  next: Ending;
}

export const GUIDANCE_FIRST = 'New guidance has come in, so the loop is not done yet. Follow it, then finish again.';

/** Decides a loop's fate from the end of an iteration and its limits. The ending's `changes` must have been made. */
export function withEnding(loop: Loop, ending: Ending): Loop {
  if (ending.kind === 'pause')
    return pause(sendBack(loop, ending.feedback), reasonWith(loop, ending.reason), ending.detail);
  if (ending.kind === 'ask') {
    return pause(sendBack(withQuestion(loop, ending.question), ending.feedback), ending.question.kind, ending.detail);
  }
  if (ending.kind === 'complete' && !hasGuidance(loop)) return complete(loop, ending.reason);

  const next = sendBack(loop, ending.kind === 'go-on' ? ending.feedback : [GUIDANCE_FIRST]);
  const limit = limitReached(next);
  if (limit) return fail(next, limit);
  if (hasStalled(next) && !hasGuidance(loop)) {
    return pause(next, 'stalled', `${plural(next.work.unchanged, 'iteration')} in a row changed nothing.`);
  }
  return next;
}

const sendBack = (loop: Loop, feedback: string[] | undefined): Loop =>
  feedback ? update(loop, { phase: 'between', messages: { feedback } }) : loop;

/** Tasks that are parked with a request make it a pause for approval. */
export const reasonWith = (loop: Loop, reason: StopReason<'paused'>): StopReason<'paused'> =>
  reason === 'blocked' && requestsOf(loop).length > 0 ? 'approval' : reason;

/** For the loop or for a task, and not yet given to an agent. */
export const hasGuidance = ({ messages, tasks }: Loop): boolean =>
  messages.guidance.length + Object.keys(tasks.steered).length > 0;
