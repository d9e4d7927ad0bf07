// The person's answer to a request for approval, or to findings.

import { Refusal } from '../base/errors.js';
import { bullets, oneLine, quoted } from '../base/text.js';
import { markApproved } from '../gates/approval.js';
import { listFindings } from '../guard/finding.js';
import { clearedByPerson, openFindings } from '../guard/state.js';
import { changeWorker } from '../loop/lanes.js';
import { type Loop, type Question, titleOf, update } from '../loop/loop.js';
import { requestsOf, withCommandsGranted, withoutQuestions } from '../loop/questions.js';
import { type TaskView, taskIdOf } from '../loop/tasks.js';
import { pause, withGuidance } from '../loop/transitions.js';
import { requirePerson } from '../loop/trust.js';
import { tasksOf } from '../work/plan/outline.js';
import { changeLoop, checkGuidance, type Request } from './control.js';
import { taskNamed } from './select.js';
import { withTaskSteered } from './steer.js';

interface Answered {
  loop: Loop;
  /** What the answer has done, for the person. */
  text: string;
  /** It only cleared findings, so there is nothing to resume. */
  clearsFindings: boolean;
}

type Verb = 'approve' | 'reject';

/** A loop that has stopped stays so until something resumes it. */
export async function answerRequest(request: Request, verb: Verb, text: string, taskName?: string): Promise<Answered> {
  requirePerson(request.caller, verb);
  const note = checkGuidance(text);
  let answered: Answered | undefined;
  const loop = await changeLoop(request, verb, (found) => {
    const task = taskName ? taskNamed(found, taskName) : undefined;
    const question = requestToAnswer(found, verb, task);
    answered = question ? answerQuestion(found, question, verb, note) : answerFindings(found, task, verb, note);
    return answered.loop;
  });
  return { ...(answered as Answered), loop };
}

function requestToAnswer(loop: Loop, verb: Verb, task: TaskView | undefined): Question | undefined {
  const requests = requestsOf(loop).filter((question) => !task || question.task === task.key);
  if (requests.length <= 1) return requests[0];
  const lines = requests.map(({ task: key, text }) => `Task ${taskIdOf(loop, key ?? '')}: ${oneLine(text, 300)}`);
  throw new Refusal(`Several requests are open:\n${bullets(lines)}\nName one: ralph ${verb} ${loop.id} --task ID`);
}

function answerQuestion(loop: Loop, question: Question, verb: Verb, note: string): Answered {
  const { text: request, content, finished } = question;
  const text = `You ${verb === 'approve' ? 'approved' : 'rejected'}: ${request}`;
  const consequence = finished ? 'Rework it.' : 'Do not do it; find another way.';
  const answer = withNote(verb === 'approve' ? `Approved: ${request}` : `Rejected: ${request}\n${consequence}`, note);
  const settled = (asker: Loop) => {
    const unasked = withoutQuestions(asker, ({ id }) => id === question.id);
    return verb === 'approve' && !finished ? withCommandsGranted(unasked, request) : unasked;
  };

  const parked = tasksOf(loop).find(({ key, status }) => key === question.task && status === 'parked');
  if (parked) return { loop: withTaskSteered(settled(loop), parked, answer), text, clearsFindings: false };
  if (loop.status !== 'paused') throw new Refusal(`Loop ${titleOf(loop)} takes that answer once it has paused.`);

  const answered = (asker: Loop) => {
    const open = settled(asker);
    const next =
      verb === 'approve'
        ? markApproved(content ? update(open, clearedByPerson(open)) : open, question)
        : update(open, { phase: 'between', messages: { feedback: [] } });
    // Finished work that is approved with no note leaves nothing to tell the agent, so the gates just go on.
    const isSilent = verb === 'approve' && content && !note;
    return pause(isSilent ? next : withGuidance(next, answer), 'user', text, 'person');
  };
  return {
    loop: question.worker ? changeWorker(loop, question.worker, answered) : answered(loop),
    text,
    clearsFindings: false,
  };
}

/** An approval clears them. A rejection sends their task back. */
function answerFindings(loop: Loop, task: TaskView | undefined, verb: Verb, note: string): Answered {
  const findings = openFindings(loop).filter((finding) => !task || finding.task === task.key);
  const whose = task ? `task ${task.id}` : `loop ${titleOf(loop)}`;
  if (task && findings.length === 0) throw new Refusal(`Task ${task.id} has no request and no finding to ${verb}.`);
  if (findings.length === 0 || (!task && (verb === 'reject' || loop.status === 'running'))) {
    const advice = findings.length > 0 && loop.settings.plan ? ' To answer the findings of a task, add --task ID.' : '';
    throw new Refusal(`Loop ${titleOf(loop)} is not waiting for an approval.${advice}`);
  }

  if (!task || verb === 'approve') {
    return {
      loop: update(loop, clearedByPerson(loop, task?.key)),
      text: `You cleared the findings of ${whose}.`,
      clearsFindings: true,
    };
  }
  const feedback = `These changes are rejected. Undo each, and do the task without them:\n${quoted(bullets(listFindings(findings)))}`;
  return {
    loop: withTaskSteered(loop, task, withNote(feedback, note)),
    text: `You sent ${whose} back.`,
    clearsFindings: false,
  };
}

const withNote = (text: string, note: string): string => (note ? `${text}\nNote: ${note}` : text);
