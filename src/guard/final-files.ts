// A check can change files, as a formatter does. Those that passed before that have not seen the final files.
import { firstFew } from '../base/text.js';
import type { Outcome } from '../checks/outcomes.js';
import { resultInCopy } from '../checks/results.js';
import type { GateContext } from '../loop/gate.js';
import type { Snapshot } from '../loop/loop.js';
import type { Finding } from './finding.js';

/** `claimed` holds the files as the agent left them. */
export async function checkFinalFiles(
  context: GateContext,
  outcomes: Outcome[],
  claimed: Snapshot,
): Promise<Finding[]> {
  const final = await context.snapshot();
  const findings: Finding[] = [];
  for (const [index, { check }] of outcomes.entries()) {
    const changed = [...new Set(outcomes.slice(index + 1).flatMap(({ result }) => result.changed ?? []))];
    if (!final || changed.length === 0) break;
    if ((await resultInCopy(context, check, final, 'final')).passed) continue;
    if (!(await resultInCopy(context, check, claimed, 'copy')).passed) continue;
    const what = `${check.run} fails now that a later check has changed ${firstFew(changed, 3).join(', ')}`;
    findings.push({ kind: 'changed-files', key: `changed ${check.run} ${final.tree}`, what });
  }
  return findings;
}
