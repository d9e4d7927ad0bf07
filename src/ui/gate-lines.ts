// What the gates last said, and how far that still holds.

import { proofOf } from '../guard/proof.js';
import { clearedFindingLines, examinedLines, findingLines, verdictOf } from '../guard/proof-words.js';
import { evidenceOf, evidenceRows } from '../loop/evidence.js';
import type { Loop } from '../loop/loop.js';
import { tasksOf } from '../work/plan/outline.js';

export const CHANGED_SINCE = 'Files have changed since the gates ran, so their results may no longer hold.';

export function gateLines(loop: Loop, changedSinceJudged = false): string[] {
  const evidence = evidenceOf(loop, changedSinceJudged);
  // The agent's own pause is no result, and the loop's detail already has it.
  if (evidence.every(({ gate, result }) => gate === 'claim' && result === 'pause')) return [];
  // With a plan, the open findings stand further up, above the tasks.
  const findings = loop.settings.plan ? [...examinedLines(loop), ...clearedFindingLines(loop)] : findingLines(loop);
  return [
    'Gates, with the content that each result holds for:',
    ...evidenceRows(evidence),
    ...findings,
    caveatOf(loop, changedSinceJudged),
  ];
}

/** The verdict, unless it would vouch for files that no gate has seen. */
export function presentVerdict(loop: Loop, changedSinceJudged: boolean): string {
  if (!changedSinceJudged || !['checked', 'unbroken'].includes(proofOf(loop) ?? '')) return verdictOf(loop);
  return 'Changed since: the gates passed on earlier files, and have not seen the present ones.';
}

/** Says so if the results are not about the present files. */
export function caveatOf(loop: Loop, changedSinceJudged: boolean): string {
  if (isAboutWorkSetAside(loop)) return 'Those results are for work that is now set aside, not for your present files.';
  return changedSinceJudged ? CHANGED_SINCE : '';
}

export function isAboutWorkSetAside(loop: Loop): boolean {
  const { last, evidence } = loop.work;
  const failure = evidence.find(({ result }) => result === 'retry');
  if (!failure || failure.content === last?.snapshot?.content) return false;
  const task = tasksOf(loop).find(({ key }) => key === last?.task);
  return task?.status === 'parked' && loop.tasks.current === null;
}
