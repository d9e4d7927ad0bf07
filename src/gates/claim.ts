// The first gate: has the agent claimed to be done at all?

import { clip } from '../base/text.js';
import type { Loop } from '../loop/loop.js';
import { promiseTag } from '../loop/tags.js';
import { type GateContext, type GateResult, type Preparation, pass, retry, type Setup, type Worklist } from './gate.js';

export function worklistOf(loop: Loop): Promise<Worklist> | undefined {
  if (loop.plan) return import('./plan.js');
  return loop.until_moved ? import('./moved.js') : undefined;
}

export const prepare = async (loop: Loop, setup: Setup): Promise<Preparation> =>
  (await worklistOf(loop))?.prepare?.(loop, setup) ?? {};

export async function judge(context: GateContext): Promise<GateResult> {
  const { signal, completion_promise: promise, verify } = context.loop;
  if (signal.kind === 'blocked') {
    const feedback = [
      'You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone.',
    ];
    return { kind: 'pause', reason: 'blocked', detail: `The agent is blocked: ${clip(signal.text, 1000)}`, feedback };
  }
  if (signal.kind === 'approval') {
    const facts = { approval: { request: signal.text } };
    return {
      kind: 'pause',
      reason: 'approval',
      detail: `The agent asks for approval: ${signal.text}`,
      feedback: [],
      facts,
    };
  }

  const worklist = await worklistOf(context.loop);
  if (worklist) return worklist.judge(context);
  if (promise === null) return verify.length > 0 ? { ...pass('left to the checks'), reason: 'verified' } : retry('');
  if (signal.kind === 'promise') return { ...pass(`the agent promised ${promise}`), reason: 'promise' };
  if (signal.kind !== 'near-miss') return retry('');
  return retry(
    '',
    `Your last reply did not end the loop: ${signal.text}. Only the tag ${promiseTag(promise)} on a line of its own does.`,
  );
}
