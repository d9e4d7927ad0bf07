// Puts the agent's reply beside the findings that it was asked about.

import { posix } from 'node:path';
import { oneLine } from '../base/text.js';
import { titleOf } from '../checks/report.js';
import type { Loop } from '../loop/loop.js';
import { isOwnIteration } from '../loop/tasks.js';
import { iterationsOf, readJournal } from '../store/journal.js';
import type { Finding } from './finding.js';
import { guardState } from './state.js';

export function withAnswers(loop: Loop, findings: Finding[]): Finding[] {
  const { asked } = guardState.of(loop);
  if (!asked || loop.iteration < asked.iteration) return findings;
  const keys = new Set(asked.keys);
  const isWaiting = ({ key, answer }: Finding) => keys.has(key) && answer === undefined;
  if (!findings.some(isWaiting)) return findings;

  // The agent need not have claimed anything in the iteration in which it answered.
  const replies = iterationsOf(readJournal(loop)).filter(
    (each) => each.iteration >= asked.iteration && isOwnIteration(loop, each),
  );
  const texts = replies.map(({ words }) => words.replace(/<promise>.*?<\/promise>/gs, '').trim());
  return findings.map((finding) => (isWaiting(finding) ? { ...finding, answer: answerTo(finding, texts) } : finding));
}

/** The lines that speak of this test or file, or else the first reply. */
function answerTo({ test, file }: Finding, replies: string[]): string {
  const lines = replies.flatMap((reply) => reply.split('\n'));
  const subjects = [test && titleOf(test), file && posix.basename(file)];
  const about = subjects.map((subject) =>
    lines.filter((line) => subject && line.includes(subject) && !line.endsWith(':')),
  );
  const spoken = about.find((each) => each.length > 0)?.join(' ');
  return oneLine(spoken ?? replies.find(Boolean) ?? '', 400);
}

const ABOUT_TESTS: Finding['kind'][] = ['original-tests', 'fewer-tests', 'skip', 'assertions', 'deleted'];

/** What the agent has explained with `<changed-test>` goes straight to the person. It clears nothing. */
export function withExplanations({ work }: Loop, findings: Finding[]): Finding[] {
  const explanations = work.said?.changed_tests ?? [];
  return findings.map((finding) => {
    if (finding.answer || !ABOUT_TESTS.includes(finding.kind)) return finding;
    const about = explanations.filter((text) => !finding.file || text.includes(posix.basename(finding.file)));
    return about.length > 0 ? { ...finding, answer: oneLine(about.join(' '), 400) } : finding;
  });
}
