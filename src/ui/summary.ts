// What the person reads when a loop stops.

import { firstFew, oneLine, plural } from '../base/text.js';
import { proofOf } from '../guard/proof.js';
import { openFindingLines, verdictOf } from '../guard/proof-words.js';
import { type Syntax, spell } from '../loop/caller.js';
import { type Loop, titleOf } from '../loop/loop.js';
import { lastWords } from '../loop/tags.js';
import { iterationsOf, readJournal } from '../store/journal.js';
import { isAboutWorkSetAside } from './gate-lines.js';
import { detailBeside, needLines, needsOf } from './needs.js';
import { nextStep } from './next-step.js';
import { writtenPlanMessage } from './plan.js';
import { outcomeOf, scoreLines } from './score.js';
import { tallyOf, taskLines } from './tasks.js';
import { spentBy, stack, statusText } from './words.js';

/** More lines of iterations or tasks would push the verdict off the screen. */
export const MOST_LINES = 20;

export function summary(loop: Loop, syntax: Syntax): string {
  const written = loop.settings.write_plan && writtenPlanMessage(loop, syntax);
  if (written) return written;
  if (loop.settings.plan) {
    const tasks = taskLines(loop, MOST_LINES, `ralph status ${loop.id}`);
    return stack(planOpening(loop, syntax, headline(loop)), tasks, obstacleLines(loop), refusalLines(loop));
  }
  const iterations = loop.status === 'paused' ? [] : iterationLines(loop);
  const opening = stack(verdictOf(loop), headline(loop), loop.detail, scoreLines(loop));
  return stack(
    opening,
    iterations,
    obstacleLines(loop),
    openFindingLines(loop),
    refusalLines(loop),
    nextStep(loop, syntax),
  );
}

/** What stands above the tasks of a plan: the verdict, what needs the person, and what to type. */
export function planOpening(loop: Loop, syntax: Syntax, heading: string, verdict = verdictOf(loop)): string {
  const needs = needsOf(loop);
  return stack(
    verdict,
    tallyOf(loop, needs),
    heading,
    detailBeside(loop, needs),
    openFindingLines(loop),
    needLines(loop, needs, syntax),
    nextStep(loop, syntax),
  );
}

export const headline = (loop: Loop): string =>
  `Ralph loop ${titleOf(loop)} ${statusText(loop)} after ${plural(loop.iteration, 'iteration')}: ${spentBy(loop).join(', ')}.`;

/** The one line that a new conversation shows. */
export function unfinishedLine(loops: Loop[], syntax: Syntax): string | undefined {
  const [loop, ...others] = loops.filter(({ status }) => status === 'paused');
  if (!loop) return undefined;
  if (others.length > 0)
    return `${others.length + 1} Ralph loops are unfinished. See ${spell(syntax, 'list')}, and continue one with ${spell(syntax, 'resume')} LOOP.`;
  return `Ralph loop ${titleOf(loop)} is ${statusText(loop)} in iteration ${loop.iteration}: "${oneLine(loop.prompt, 40)}". ${nextStep(loop, syntax)}`;
}

/** What the gates last held against the work. `ralph status` has all that they said. */
function obstacleLines(loop: Loop): string[] {
  if (isAboutWorkSetAside(loop)) return [];
  const flaky = loop.work.evidence.find(({ result }) => result === 'flaky');
  if (loop.status === 'completed') return flaky ? [`It passed only on a retry: ${oneLine(flaky.detail, 300)}`] : [];
  const refusals = loop.work.evidence.filter(({ result }) => result === 'retry');
  return refusals.map(({ gate, detail }) => `Last sent back by ${gate}: ${oneLine(detail, 300)}`);
}

function iterationLines(loop: Loop): string[] {
  const iterations = iterationsOf(readJournal(loop));
  const lines = iterations.slice(-MOST_LINES).map(({ iteration, words, evidence }) => {
    const line = `  ${iteration}. ${lastWords(words, 80)}`;
    const outcome = outcomeOf(loop, iteration);
    if (outcome) return `${line} [${outcome}]`;
    const refusal = evidence.find(({ result }) => result === 'retry');
    return refusal ? `${line} [sent back by ${refusal.gate}]` : line;
  });
  const earlier = iterations.length - lines.length;
  if (earlier > 0) lines.unshift(`  (${earlier} earlier ones: ralph log ${loop.id})`);
  return lines;
}

/** A loop that is paused for a denial says what to type by itself. */
function refusalLines({ refused, reason }: Loop): string[] {
  if (refused.length === 0 || reason === 'permission') return [];
  const names = refused.map(({ command, tool }) => oneLine(command ?? tool, 80));
  const flags = (isHosts: boolean) =>
    [
      ...new Set(refused.filter(({ isHostOption = false }) => isHostOption === isHosts).map(({ allow }) => allow)),
    ].filter(Boolean);
  const line = [...flags(false), ...(flags(true).length > 0 ? ['--', ...flags(true)] : [])].join(' ');
  return [`Refused: ${firstFew(names, 6).join('; ')}`, ...(line ? [`  To allow that, add: ${line}`] : [])];
}

// What a script learns from a command that waits for a loop to stop.

export const EXIT_CODES = { completed: 0, failed: 1, cancelled: 1, paused: 3, running: 3, doubtful: 4 };

export const exitCodeOf = (loop: Loop): number => EXIT_CODES[proofOf(loop) === 'doubtful' ? 'doubtful' : loop.status];
