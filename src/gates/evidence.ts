// How the gates' results are worded, at a terminal and in a pull request alike.
import { columns } from '../base/columns.js';
import { oneLine } from '../base/text.js';
import type { Evidence } from '../loop/loop.js';

export const RESULT_WORDS: Record<Evidence['result'], string> = {
  pass: 'passed',
  flaky: 'flaky',
  retry: 'failed',
  wait: 'waiting',
  pause: 'paused',
};

/** `files` is the content of the files as they are now. A pass that was given for others is marked as stale. */
export function evidenceRows(evidence: Evidence[], files?: string): string[] {
  const rows = evidence.map((each) => [
    each.gate,
    resultOf(each, files),
    each.content?.slice(0, 7) ?? '-',
    oneLine(detailOf(each.detail), 160),
  ]);
  return columns(rows, '  ');
}

/** Release 1.0.0 recorded more than it could know. */
export const detailOf = (detail: string): string =>
  detail === 'no test was weakened' ? 'no finding in the changed lines' : detail;

export function isStale({ result, content }: Evidence, files: string | undefined): boolean {
  const passed = result === 'pass' || result === 'flaky';
  return passed && files !== undefined && content !== undefined && content !== files;
}

export function resultOf(evidence: Evidence, files: string | undefined): string {
  const word = RESULT_WORDS[evidence.result];
  return isStale(evidence, files) ? `${word} (stale)` : word;
}
