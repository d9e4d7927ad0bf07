// A promise in the plan may end a loop early. The tasks that it leaves open are a finding.

import { firstFew, oneLine, plural } from '../base/text.js';
import type { Finding } from '../guard/finding.js';
import { guardState } from '../guard/state.js';
import { type Gate, type GateContext, pass, type Verdict } from '../loop/gate.js';

export const gate: Gate = { when: ['claim'], judge };

async function judge(context: GateContext): Promise<Verdict> {
  const { loop, claim } = context;
  const titles = (claim.kind === 'whole' && claim.openTasks) || [];
  const { open_tasks: earlier } = guardState.of(loop);
  if (titles.length === 0) {
    if (earlier) context.remember(guardState.set(loop, { open_tasks: undefined }));
    return pass();
  }
  const named = firstFew(
    titles.map((title) => oneLine(title, 80)),
    5,
  ).join('; ');
  const what = `the promise in the plan ended the loop with ${plural(titles.length, 'task')} open: ${named}`;
  const finding: Finding = { kind: 'open-tasks', key: what, what, file: loop.settings.plan ?? undefined };
  if (earlier?.key !== finding.key) context.remember(guardState.set(loop, { open_tasks: finding }));
  return pass(plural(1, 'finding'));
}
