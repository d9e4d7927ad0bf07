// What the person reads when they ask how a loop stands.

import { oneLine } from '../base/text.js';
import { type Syntax, spell } from '../loop/caller.js';
import { type Loop, titleOf } from '../loop/loop.js';
import { lastWords } from '../loop/tags.js';
import { gateLines, presentVerdict } from './gate-lines.js';
import { needsOf } from './needs.js';
import { nextStep } from './next-step.js';
import { scoreLines } from './score.js';
import { MOST_LINES, planOpening } from './summary.js';
import { tallyOf, taskLines } from './tasks.js';
import { termsOf } from './terms.js';
import { progressOf, stack, statusText } from './words.js';
import { workerLines } from './worker-lines.js';

export function statusOf(loop: Loop, syntax: Syntax, changedSinceJudged: boolean, atBest?: boolean): string {
  const details = stack(
    scoreLines(loop, atBest),
    termsOf(loop),
    latestMessages(loop),
    gateLines(loop, changedSinceJudged),
  );
  const verdict = presentVerdict(loop, changedSinceJudged);
  if (!loop.settings.plan) return stack(verdict, statusHeading(loop), loop.detail, details, nextStep(loop, syntax));
  // A host cuts a long message short, and a terminal scrolls.
  const most = syntax === 'terminal' ? Number.POSITIVE_INFINITY : 2 * MOST_LINES;
  const tasks = taskLines(loop, most, spell(syntax, 'report', loop));
  // Below a long plan the count stands again, since the top has scrolled away.
  const reminder = tasks.length > 3 * MOST_LINES ? tallyOf(loop, needsOf(loop)) : '';
  return stack(
    planOpening(loop, syntax, statusHeading(loop), verdict),
    workerLines(loop),
    tasks,
    'Settings:',
    details,
    reminder,
  );
}

export const statusHeading = (loop: Loop): string =>
  `Ralph loop ${titleOf(loop)} is ${statusText(loop)}: ${progressOf(loop)}`;

export function latestMessages({ work, messages }: Loop): string[] {
  const lines: string[] = [];
  if (work.last) lines.push(`Last words: ${lastWords(work.last.words)}`);
  if (messages.guidance.length > 0) lines.push(`Guidance on its way: ${oneLine(messages.guidance.join(' / '))}`);
  return lines;
}
