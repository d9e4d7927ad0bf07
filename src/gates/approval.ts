// The end of a task: the agent is sent on to the next one, or with --approve-each the person is asked first.
import { firstFew, oneLine } from '../base/text.js';
import { type GateContext, type GateResult, pass, retry } from './gate.js';
import { markChecked } from './plan.js';

export async function judge(context: GateContext): Promise<GateResult> {
  const { loop, tasks } = context;
  if (!tasks) return loop.approve_each ? judgeWhole(context) : pass('');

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
async function judgeWhole(context: GateContext): Promise<GateResult> {
  const content = (await context.snapshot())?.content ?? `iteration ${context.loop.iteration}`;
  if (context.loop.approved === content) return pass('approved by the person');
  const facts = { approval: { request: 'the finished work', content } };
  return { kind: 'pause', reason: 'approval', detail: 'The work is finished, and waits for your approval.', facts };
}
