import { Refusal } from '../base/errors.js';
import type { Approval, Loop } from '../loop/loop.js';
import { titleOf } from '../loop/loop.js';
import { pause } from '../loop/transitions.js';
import { requirePerson } from '../loop/trust.js';
import { changeLoop, checkGuidance, type Request } from './control.js';

/** Records the person's answer to a request. The loop stays paused until something resumes it. */
export async function answerRequest(request: Request, verb: 'approve' | 'reject', text: string): Promise<Loop> {
  requirePerson(request.caller, verb);
  const note = checkGuidance(text);
  let tasks: Approval['tasks'];
  const loop = await changeLoop(request, verb, (loop) => {
    if (!loop.approval || loop.status !== 'paused')
      throw new Refusal(`Loop ${titleOf(loop)} is not waiting for an approval.`);
    tasks = loop.approval.tasks;
    return (verb === 'approve' ? approve : reject)(loop, loop.approval, note);
  });
  if (verb === 'approve' && tasks) (await import('../gates/plan.js')).markChecked(loop, tasks);
  return loop;
}

/** Finished work that is approved with no note leaves nothing to tell the agent, so the gates just go on. */
function approve(loop: Loop, { request, content }: Approval, note: string): Loop {
  const told = content && !note ? [] : [`Approved: ${request}${note && `\nNote: ${note}`}`];
  const next = { ...loop, approval: null, approved: content ?? loop.approved, guidance: [...loop.guidance, ...told] };
  return pause(next, 'user', `You approved: ${request}`);
}

function reject(loop: Loop, { request, tasks, content }: Approval, note: string): Loop {
  const told = `Rejected: ${request}\n${tasks || content ? 'Rework it.' : 'Do not do it; find another way.'}${note && `\nNote: ${note}`}`;
  return pause(
    { ...loop, approval: null, phase: 'between', feedback: [], guidance: [...loop.guidance, told] },
    'user',
    `You rejected: ${request}`,
  );
}
