// A plain prompt. The agent claims that it is done with the promise.

import type { Claim, GateContext } from '../../loop/gate.js';
import type { Loop } from '../../loop/loop.js';
import { promiseTag } from '../../loop/tags.js';
import { nothing, usualOutcome } from '../decide.js';
import type { Work } from '../work.js';

export const work: Work<Loop> = { claim, stateOf: ({ loop }) => loop, decide: usualOutcome };

async function claim({ loop }: GateContext): Promise<Claim> {
  const { completion_promise: promise, verify } = loop.settings;
  const { signal } = loop.work;
  if (promise === null) {
    return verify.length > 0 ? { kind: 'whole', detail: 'left to the checks', reason: 'verified' } : nothing();
  }
  if (signal.kind === 'promise') return { kind: 'whole', detail: `the agent promised ${promise}`, reason: 'promise' };
  if (signal.kind !== 'near-miss') return nothing();
  return nothing(
    `Your last reply did not end the loop: ${signal.text}. Only the tag ${promiseTag(promise)} on a line of its own does.`,
  );
}
