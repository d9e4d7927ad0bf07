// Holds a doubtful result for the person: with --guard strict before it completes, and with --merge auto before it merges.
import { plural } from '../base/text.js';
import { type Gate, type GateContext, pass, type Verdict } from '../loop/gate.js';
import { openFindings } from './state.js';

/** It is polled so that no wait for CI leads past it to the merge. */
export const gate: Gate = { when: ['claim'], polled: true, judge };

async function judge(context: GateContext): Promise<Verdict> {
  const { length } = openFindings(context.loop);
  if (length === 0) return pass();
  const findings = plural(length, 'finding');
  const content = (await context.snapshot())?.content;
  const question = {
    kind: 'approval',
    text: `the finished work, with ${findings}`,
    finished: 'whole',
    content,
  } as const;
  const detail = `The checks pass, but the result is doubtful. It waits for you to judge ${findings}.`;
  return { kind: 'pause', reason: 'approval', detail, question };
}
