// What the person reads when a loop stops, or when they ask how it stands.

import { clockTime } from '../base/format.js';
import { oneLine, plural } from '../base/text.js';
import { evidenceRows } from '../gates/evidence.js';
import { proofOf } from '../gates/proof.js';
import { findingLines, verdictOf } from '../gates/verdict.js';
import { type Syntax, spell } from '../loop/caller.js';
import { type Loop, titleOf } from '../loop/loop.js';
import { LONGEST_WAIT_MS } from '../loop/retries.js';
import { lastWords } from '../loop/tags.js';
import { iterationsOf, readJournal } from '../store/journal.js';
import { termsOf } from './start.js';
import { progressOf, spentBy, statusText } from './words.js';

const MOST_LINES = 20;

export const CHANGED_SINCE = 'Files have changed since the gates ran, so their results may no longer hold.';

export const headline = (loop: Loop): string =>
  `Ralph loop ${titleOf(loop)} ${statusText(loop)} after ${plural(loop.iteration, 'iteration')}: ${spentBy(loop).join(', ')}.`;

export function summary(loop: Loop, syntax: Syntax): string {
  const ended = loop.status !== 'paused';
  return [
    verdictOf(loop),
    headline(loop),
    loop.detail,
    ...(ended ? iterationLines(loop) : []),
    ...gateLines(loop),
    nextStep(loop, syntax),
  ]
    .filter(Boolean)
    .join('\n');
}

export function statusOf(loop: Loop, syntax: Syntax, changedSinceJudged: boolean): string {
  return [
    verdictOf(loop),
    `Ralph loop ${titleOf(loop)} is ${statusText(loop)}: ${progressOf(loop)}`,
    loop.detail,
    ...termsOf(loop),
    loop.work.last && `Last words: ${lastWords(loop.work.last.words)}`,
    loop.messages.guidance.length > 0 && `Guidance on its way: ${oneLine(loop.messages.guidance.join(' / '))}`,
    ...gateLines(loop),
    changedSinceJudged && CHANGED_SINCE,
    nextStep(loop, syntax),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The one line that a new conversation shows. */
export function unfinishedLine(loops: Loop[], syntax: Syntax): string | undefined {
  const [loop, ...others] = loops.filter(({ status }) => status === 'paused');
  if (!loop) return undefined;
  if (others.length > 0)
    return `${others.length + 1} Ralph loops are unfinished. See ${spell(syntax, 'list')}, and continue one with ${spell(syntax, 'resume')} LOOP.`;
  return `Ralph loop ${titleOf(loop)} is ${statusText(loop)} in iteration ${loop.iteration}: "${oneLine(loop.prompt, 40)}". ${nextStep(loop, syntax)}`;
}

export function nextStep(loop: Loop, syntax: Syntax): string {
  const resume = spell(syntax, 'resume', loop);
  if (loop.status === 'running') return '';
  if (proofOf(loop) === 'doubtful')
    return `See the change with ralph diff ${loop.id}. If the findings are fine, clear them with ralph approve ${loop.id}.`;
  if (loop.status === 'completed') return `See what it did with ralph log ${loop.id}, or ralph report ${loop.id}.`;
  if (loop.status === 'failed') return `Continue with a higher limit: ${resume} --${loop.reason} ${raised(loop)}`;
  if (loop.status === 'cancelled') return `To take it up again: ${resume}${syntax === 'terminal' ? '' : ` ${loop.id}`}`;
  if (loop.approval) return `Answer with ${spell(syntax, 'approve', loop)} or ${spell(syntax, 'reject', loop)}.`;
  if (loop.owner.wake_at > Date.now() && loop.owner.wake_at - Date.now() <= LONGEST_WAIT_MS) {
    return `It goes on by itself at ${clockTime(loop.owner.wake_at)} if its conversation stays open and idle. Otherwise use ${resume}.`;
  }
  if (loop.reason === 'permission') return `To go on without allowing it: ${resume}`;
  if (loop.reason === 'stalled')
    return `Help it along with ${spell(syntax, 'steer', loop)} TEXT, and continue with ${resume}.`;
  return `Continue with ${resume}.`;
}

function raised({ reason, iteration, usage: { elapsed_ms, tokens, cost } }: Loop): string | number {
  if (reason === 'max-time') return `${Math.ceil((2 * elapsed_ms) / 60_000)}m`;
  if (reason === 'max-tokens') return `${Math.ceil((2 * tokens) / 1000)}k`;
  return reason === 'max-cost' ? Math.ceil(2 * cost) : 2 * iteration;
}

function iterationLines(loop: Loop): string[] {
  const iterations = iterationsOf(readJournal(loop));
  const lines = iterations.slice(-MOST_LINES).map(({ iteration, words, evidence }) => {
    const refusal = evidence.find(({ result }) => result === 'retry');
    return `  ${iteration}. ${lastWords(words, 80)}${refusal ? ` [sent back by ${refusal.gate}]` : ''}`;
  });
  return iterations.length > MOST_LINES
    ? [`  (${iterations.length - MOST_LINES} earlier ones: ralph log ${loop.id})`, ...lines]
    : lines;
}

export function gateLines(loop: Loop): string[] {
  const { evidence } = loop.work;
  // The agent's own pause is no result, and the loop's detail already has it.
  if (evidence.every(({ gate, result }) => gate === 'claim' && result === 'pause')) return [];
  const rows = evidenceRows(evidence, filesSinceJudged(loop));
  return ['Gates, with the content that each result holds for:', ...rows, ...findingLines(loop)];
}

/** The content of the files, if iterations have passed since the gates last ran. */
export function filesSinceJudged({ work }: Loop): string | undefined {
  const files = work.last?.snapshot?.content;
  return work.evidence.some(({ content }) => content === files) ? undefined : files;
}
