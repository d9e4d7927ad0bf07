// The first gate: has the agent claimed to be done at all?

import { clip } from '../base/text.js';
import { type Gate, type GateContext, type GateResult, pass, retry, type Worklist } from '../loop/gate.js';
import { isScored } from '../loop/goal.js';
import type { Loop } from '../loop/loop.js';
import { promiseTag } from '../loop/tags.js';

export const gate: Gate = {
  when: ['iteration'],
  options: ['plan', 'task', 'until_moved'],
  prepare: async (loop, setup) => (await worklistOf(loop)?.prepare?.(loop, setup)) ?? {},
  judge,
};

export function worklistOf({ settings }: Loop): Worklist | undefined {
  if (settings.write_plan) return require('./planning.js').worklist;
  if (isScored(settings)) return require('./score/tries.js').worklist;
  if (settings.plan) return require('./plan/gate.js').worklist;
  return settings.until_moved ? require('./moved.js').worklist : undefined;
}

async function judge(context: GateContext): Promise<GateResult> {
  const { signal } = context.loop.work;
  if (signal.kind === 'blocked') {
    const feedback = [
      'You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone.',
    ];
    return { kind: 'pause', reason: 'blocked', detail: `The agent is blocked: ${clip(signal.text, 1000)}`, feedback };
  }
  if (signal.kind === 'approval') {
    const changes = { approval: { request: signal.text } };
    const detail = `The agent asks for approval: ${signal.text}`;
    return { kind: 'pause', reason: 'approval', detail, feedback: [], changes };
  }
  return worklistOf(context.loop)?.judge(context) ?? judgeReply(context.loop);
}

function judgeReply({ settings, work: { signal } }: Loop): GateResult {
  const { completion_promise: promise, verify } = settings;
  if (promise === null) return verify.length > 0 ? { ...pass('left to the checks'), reason: 'verified' } : retry('');
  if (signal.kind === 'promise') return { ...pass(`the agent promised ${promise}`), reason: 'promise' };
  if (signal.kind !== 'near-miss') return retry('');
  const hint = `Your last reply did not end the loop: ${signal.text}. Only the tag ${promiseTag(promise)} on a line of its own does.`;
  return retry('', hint);
}

/** They stay as they are when work is set aside or undone. The paths are as git prints them. */
export const planFilesOf = (loop: Loop): string[] => worklistOf(loop)?.ownFiles?.(loop) ?? [];
