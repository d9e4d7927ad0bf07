// All that it takes to judge one task: its verdict, what shows it, its findings and its question.
import { inert, oneLine } from '../base/text.js';
import { proofOfTask } from '../guard/proof.js';
import { findingBlocks, PROOF_WORDS } from '../guard/proof-words.js';
import { allFindings } from '../guard/state.js';
import type { Loop } from '../loop/loop.js';
import type { TaskView } from '../loop/tasks.js';
import { indented } from './words.js';

export function taskReview(loop: Loop, task: TaskView): string[] {
  const proof = task.status === 'done' ? proofOfTask(loop, task.key) : null;
  const { by = [], note } = task.shown ?? {};
  const findings = allFindings(loop).filter((finding) => finding.task === task.key);
  return [
    proof ? `${PROOF_WORDS[proof]}${note ? `: ${note}` : ''}.` : `It is ${task.status}. ${task.note}`,
    ...(by.length > 0 ? ['These fail without it, and pass with it:', ...indented(by.map(inert))] : []),
    ...findingBlocks(loop, findings),
    ...(task.guidance ?? []).map((text) => `You said: ${oneLine(text, 300)}`),
  ];
}
