// With --approve-each, the person approves each finished task, and then the finished work.
import { firstFew, oneLine } from '../base/text.js';
import { type Gate, type GateContext, type GateResult, pass } from '../loop/gate.js';
import { type Approval, type Loop, update } from '../loop/loop.js';
import { gateState } from '../store/gate-state.js';

/** An approval of the whole work holds for the content that the person was shown, and one of tasks for its iteration. */
const state = gateState('approval', (z) => z.object({ approved: z.string(), iteration: z.number().optional() }), {
  approved: '',
  iteration: undefined,
});

export const gate: Gate = {
  when: ['task', 'claim'],
  judge: async (context) => (context.moment === 'task' ? judgeTasks(context) : judgeWhole(context)),
};

/** The gates then run again, and this one passes. */
export function markApproved(loop: Loop, { content, tasks }: Approval): Loop {
  if (content) return update(loop, state.set(loop, { approved: content }));
  return tasks ? update(loop, { ...state.set(loop, { iteration: loop.iteration }), phase: 'judging' }) : loop;
}

function judgeTasks({ loop, tasks }: GateContext): GateResult {
  if (state.of(loop).iteration === loop.iteration) return pass('approved by the person');
  const titles = firstFew(tasks, 5)
    .map((title) => `"${oneLine(title)}"`)
    .join(', ');
  const changes = { approval: { request: `the finished task ${titles}`, tasks } };
  return { kind: 'pause', reason: 'approval', detail: `${titles} is finished, and waits for your approval.`, changes };
}

async function judgeWhole(context: GateContext): Promise<GateResult> {
  const { loop } = context;
  const content = (await context.snapshot())?.content ?? `iteration ${loop.iteration}`;
  if (state.of(loop).approved === content) return pass('approved by the person');
  const changes = { approval: { request: 'the finished work', content } };
  return { kind: 'pause', reason: 'approval', detail: 'The work is finished, and waits for your approval.', changes };
}
