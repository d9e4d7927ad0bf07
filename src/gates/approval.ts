// The end of a task: the agent is sent on to the next one, or with --approve-each the person is asked first.
import { firstFew, oneLine } from '../loop/text.js';
import { type Answer, pass, retry, type Trial } from './gate.js';
import { markChecked } from './plan.js';

export async function judge(trial: Trial): Promise<Answer> {
  const { loop, tasks } = trial;
  if (!tasks) return loop.approve_each ? judgeWhole(trial) : pass('');

  const titles = firstFew(tasks, 5)
    .map((title) => `"${oneLine(title)}"`)
    .join(', ');
  const feedback =
    `Ticked${loop.verify.some(({ final }) => !final) ? ', and the checks pass' : ''}: ${titles}. Before the next task, verify the result yourself ` +
    'as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour.';
  if (!loop.approve_each) {
    markChecked(loop, tasks);
    return retry('', feedback);
  }
  const facts = { approval: { request: `the finished task ${titles}`, tasks } };
  return {
    kind: 'pause',
    reason: 'approval',
    detail: `${titles} is finished, and waits for your approval.`,
    feedback: [feedback],
    facts,
  };
}

/** An approval holds for the content that the person was shown. */
async function judgeWhole(trial: Trial): Promise<Answer> {
  const content = (await trial.snapshot())?.content ?? `iteration ${trial.loop.iteration}`;
  if (trial.loop.approved === content) return pass('approved by the person');
  const facts = { approval: { request: 'the finished work', content } };
  return { kind: 'pause', reason: 'approval', detail: 'The work is finished, and waits for your approval.', facts };
}
