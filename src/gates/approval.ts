// With --approve-each, the person approves each finished task, and then the finished work.

import { firstFew, oneLine } from '../base/text.js';
import { type Gate, type GateContext, pass, type Verdict } from '../loop/gate.js';
import { type Loop, type Question, update } from '../loop/loop.js';
import type { TaskView } from '../loop/tasks.js';
import { gateState } from '../store/gate-state.js';

/** An approval of the whole work holds for the content that the person was shown, and one of tasks for its iteration. */
const state = gateState('approval', (z) => z.object({ approved: z.string(), iteration: z.number().optional() }), {
  approved: '',
  iteration: undefined,
});

export const gate: Gate = {
  when: ['task', 'claim'],
  judge: async (context) => {
    const { loop, claim } = context;
    // The last task finishes the work, and the person is asked only once.
    return claim.kind === 'task' && !claim.isLast ? judgeTasks(loop, claim.tasks) : judgeWhole(context);
  },
};

/** The gates then run again, and this one passes. */
export function markApproved(loop: Loop, { content, finished }: Question): Loop {
  if (content) return update(loop, state.set(loop, { approved: content }));
  return finished === 'task'
    ? update(loop, { ...state.set(loop, { iteration: loop.iteration }), phase: 'judging' })
    : loop;
}

function judgeTasks(loop: Loop, tasks: TaskView[]): Verdict {
  if (state.of(loop).iteration === loop.iteration) return pass('approved by the person');
  const titles = firstFew(
    tasks.map(({ title }) => `"${oneLine(title)}"`),
    5,
  ).join(', ');
  const question = { kind: 'approval', text: `the finished task ${titles}`, finished: 'task' } as const;
  return { kind: 'pause', reason: 'approval', detail: `${titles} is finished, and waits for your approval.`, question };
}

async function judgeWhole(context: GateContext): Promise<Verdict> {
  const { loop } = context;
  const content = (await context.snapshot())?.content ?? `iteration ${loop.iteration}`;
  if (state.of(loop).approved === content) return pass('approved by the person');
  const question = { kind: 'approval', text: 'the finished work', finished: 'whole', content } as const;
  return { kind: 'pause', reason: 'approval', detail: 'The work is finished, and waits for your approval.', question };
}
