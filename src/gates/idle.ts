// An agent that changes nothing may have finished and forgotten to say so. It is told how the checks stand, and how to finish.

import { quoted } from '../base/text.js';
import { resultNow } from '../checks/results.js';
import { type Gate, type GateContext, pass, type Verdict } from '../loop/gate.js';
import { howToFinish } from '../loop/note.js';

export const gate: Gate = { when: ['iteration'], slow: true, judge };

async function judge(context: GateContext): Promise<Verdict> {
  const { loop } = context;
  const lines = ['Your last iteration changed nothing.', ...(await stateOfChecks(context))];
  const isEndless = loop.settings.completion_promise === null && !loop.settings.plan && !loop.settings.until_moved;
  if (!isEndless) lines.push(`If the work is finished, you have yet to say so. ${howToFinish(loop)}`);
  return { ...pass(), feedback: [lines.join(' ')] };
}

async function stateOfChecks(context: GateContext): Promise<string[]> {
  const checks = context.loop.settings.verify.filter(({ final }) => !(final && context.loop.settings.plan));
  if (checks.length === 0) return [];
  for (const check of checks) {
    const { passed, output } = await resultNow(context, check);
    if (passed) continue;
    const printed = output.trim() ? `:\n${quoted(output)}\n` : ', and prints nothing.';
    return [`The check \`${check.run}\` fails now${printed}`];
  }
  return ['The checks pass now.'];
}
