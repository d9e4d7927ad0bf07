// How the gates' results are worded, at a terminal and in a pull request alike.

import { columns } from '../base/columns.js';
import { oneLine } from '../base/text.js';
import { askingWorker } from './lanes.js';
import type { Evidence, Loop } from './loop.js';

/** A pass is `stale` when it was given for other files than the present ones. */
export type ShownEvidence = Evidence & { stale?: true };

export const RESULT_WORDS: Record<Evidence['result'], string> = {
  pass: 'passed',
  flaky: 'flaky',
  retry: 'failed',
  wait: 'waiting',
  pause: 'paused',
};

/** What the gates last said. `changedSinceJudged` is for a caller that has looked at the files and found them changed. */
export function evidenceOf(loop: Loop, changedSinceJudged = false): ShownEvidence[] {
  // The person is asked about one worker's files, which are not in their folder yet.
  const asking = askingWorker(loop);
  if (asking) return asking.work.evidence;
  const { evidence } = loop.work;
  if (!changedSinceJudged && !hasMovedOn(loop)) return evidence;
  return evidence.map((each) => (isPass(each) && each.content ? { ...each, stale: true } : each));
}

export function evidenceRows(evidence: ShownEvidence[]): string[] {
  const rows = evidence.map((each) => [
    each.gate,
    resultOf(each),
    each.content?.slice(0, 7) ?? '-',
    oneLine(detailOf(each.detail), 160),
  ]);
  return columns(rows, '  ');
}

export const isPass = ({ result }: Evidence): boolean => result === 'pass' || result === 'flaky';

export function resultOf({ result, stale }: ShownEvidence): string {
  return stale ? `${RESULT_WORDS[result]} (stale)` : RESULT_WORDS[result];
}

/** Release 1.0.0 recorded more than it could know. */
export const detailOf = (detail: string): string =>
  detail === 'no test was weakened' ? 'no finding in the changed lines' : detail;

/** Whether a later iteration, or setting work aside, has left files that no gate has seen. */
function hasMovedOn({ work }: Loop): boolean {
  const files = work.last?.snapshot?.content;
  return files !== undefined && !work.evidence.some(({ content }) => content === files);
}
