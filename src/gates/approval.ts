// The end of a task: the agent is sent on to the next one, or with --approve-each the person is asked first.
import { firstFew, oneLine } from '../base/text.js';
import { type Loop, update } from '../loop/loop.js';
import { type Gate, type GateContext, type GateResult, pass, retry } from './gate.js';
import { markChecked } from './plan.js';
import { gateState } from './state.js';

/** An approval holds for the content that the person was shown. */
const state = gateState('approval', (z) => z.object({ approved: z.string() }), { approved: '' });

export const gate: Gate = {
  when: ['task', 'claim'],
  judge: async (context) => (context.moment === 'task' ? judgeTasks(context) : judgeWhole(context)),
};

export const markApproved = (loop: Loop, content: string): Loop => update(loop, state.set(loop, { approved: content }));

function judgeTasks({ loop, tasks }: GateContext): GateResult {
  const titles = firstFew(tasks, 5)
    .map((title) => `"${oneLine(title)}"`)
    .join(', ');
  const feedback =
    `Ticked${loop.settings.verify.some(({ final }) => !final) ? ', and the checks pass' : ''}: ${titles}. Before the next task, verify the result yourself ` +
    'as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour.';
  if (!loop.settings.approve_each) {
    markChecked(loop, tasks);
    return retry('', feedback);
  }
  const changes = { approval: { request: `the finished task ${titles}`, tasks } };
  const detail = `${titles} is finished, and waits for your approval.`;
  return { kind: 'pause', reason: 'approval', detail, feedback: [feedback], changes };
}

async function judgeWhole(context: GateContext): Promise<GateResult> {
  const { loop } = context;
  if (!loop.settings.approve_each) return pass('');
  const content = (await context.snapshot())?.content ?? `iteration ${loop.iteration}`;
  if (state.of(loop).approved === content) return pass('approved by the person');
  const changes = { approval: { request: 'the finished work', content } };
  return { kind: 'pause', reason: 'approval', detail: 'The work is finished, and waits for your approval.', changes };
}
