import { Refusal } from '../base/errors.js';
import { markApproved } from '../gates/approval.js';
import { clearedByPerson, openFindings } from '../guard/state.js';
import { changeWorker } from '../loop/lanes.js';
import type { Question } from '../loop/loop.js';
import { type Loop, titleOf, update } from '../loop/loop.js';
import { requestOf, withoutQuestions } from '../loop/questions.js';
import { withCommandsGranted } from '../loop/refusals.js';
import { pause, withGuidance } from '../loop/transitions.js';
import { requirePerson } from '../loop/trust.js';
import { changeLoop, checkGuidance, type Request } from './control.js';

interface Answered {
  loop: Loop;
  /** There was no request, so the approval was for the findings of a loop that has stopped. */
  clearsFindings: boolean;
}

/** Records the person's answer to a request. The loop stays paused until something resumes it. */
export async function answerRequest(request: Request, verb: 'approve' | 'reject', text: string): Promise<Answered> {
  requirePerson(request.caller, verb);
  const note = checkGuidance(text);
  let clearsFindings = false;
  const changed = await changeLoop(request, verb, (loop) => {
    const approval = requestOf(loop);
    if (!approval || loop.status !== 'paused') {
      clearsFindings = verb === 'approve' && loop.status !== 'running' && openFindings(loop).length > 0;
      if (clearsFindings) return withoutDoubt(loop);
      throw new Refusal(`Loop ${titleOf(loop)} is not waiting for an approval.`);
    }

    const answer = verb === 'approve' ? approve : reject;
    const answered = (asker: Loop) =>
      answer(
        withoutQuestions(asker, ({ id }) => id === approval.id),
        approval,
        note,
      );
    return approval.worker ? changeWorker(loop, approval.worker, answered) : answered(loop);
  });
  return { loop: changed, clearsFindings };
}

function approve(loop: Loop, approval: Question, note: string): Loop {
  const { text: request, content } = approval;
  let next = markApproved(content ? withoutDoubt(loop) : loop, approval);
  if (!approval.finished) next = withCommandsGranted(next, request);
  // Finished work that is approved with no note leaves nothing to tell the agent, so the gates just go on.
  if (!content || note) next = withGuidance(next, withNote(`Approved: ${request}`, note));
  return pause(next, 'user', `You approved: ${request}`, 'person');
}

function reject(loop: Loop, { text: request, finished }: Question, note: string): Loop {
  const consequence = finished ? 'Rework it.' : 'Do not do it; find another way.';
  const sentBack = update(loop, { phase: 'between', messages: { feedback: [] } });
  const told = withGuidance(sentBack, withNote(`Rejected: ${request}\n${consequence}`, note));
  return pause(told, 'user', `You rejected: ${request}`, 'person');
}

/** Finished work is approved with its findings in view. */
const withoutDoubt = (loop: Loop): Loop => update(loop, clearedByPerson(loop));

const withNote = (text: string, note: string): string => (note ? `${text}\nNote: ${note}` : text);
