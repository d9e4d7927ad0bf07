// A loop's score, as people and their scripts read it.

import { goalOf } from '../loop/claims.js';
import { isCutShort, isOpen, type Loop, latestSnapshot } from '../loop/loop.js';
import { BEST, findScore, isBestStale, type Try } from '../work/score/state.js';
import { figure, resultLine } from '../work/score/words.js';

const OUTCOME_WORDS: Record<Try['outcome'], string> = {
  kept: 'kept',
  'no-gain': 'no gain',
  failed: 'failed',
  idle: 'no change',
};

/** The `score` of `--json`. `atBest` says whether the files are the best ones, if they have been looked at. */
export function scoreReport(loop: Loop, atBest = seemsAtBest(loop)) {
  const score = findScore(loop);
  if (!score) return null;
  const { start, best, unit, noise, direction, target } = score;
  return {
    start,
    best: best.value,
    iteration: best.iteration,
    unit,
    noise,
    better: direction,
    target,
    files_are_best: atBest && isBestStale(loop) ? null : (atBest ?? null),
    tries: score.tries.map(({ iteration, outcome, value = null }) => ({ iteration, outcome, value })),
  };
}

export function scoreLines(loop: Loop, atBest = seemsAtBest(loop)): string[] {
  const score = findScore(loop);
  if (!score) return [];
  const lines = [resultLine(score)];
  if (isBestStale(loop) && loop.status !== 'running') {
    lines.push(
      `The files have been edited or rewound since that was measured. For the measured ones: ralph rewind ${loop.id} ${BEST}`,
    );
    return lines;
  }
  if (atBest || loop.status === 'running' || (atBest === undefined && !isOpen(loop))) return lines;
  const verb = atBest === false ? 'are not' : 'may not be';
  return [...lines, `The files ${verb} the best ones. To bring those back: ralph rewind ${loop.id} ${BEST}`];
}

/** What became of an iteration, as in `kept: 90 ms`. */
export function outcomeOf(loop: Loop, iteration: number): string | undefined {
  const score = findScore(loop);
  const tried = score?.tries.find((each) => each.iteration === iteration);
  if (!score || !tried) return undefined;
  const outcome = OUTCOME_WORDS[tried.outcome];
  return tried.value === undefined ? outcome : `${outcome}: ${figure(score, tried.value)}`;
}

/** For a line that has little room. */
export function bestSoFar(loop: Loop): string[] {
  const score = findScore(loop);
  return score ? [`best ${figure(score, score.best.value)}`] : [];
}

/** What ends the loop, for the start message. */
export function scoreTerms({ settings }: Loop): string[] | undefined {
  const goal = goalOf(settings);
  if (!goal) return undefined;
  const end =
    goal.target === null ? 'the best score within the limits' : `a score of ${goal.target} or ${goal.direction}`;
  return [end, `from ${goal.command} (${goal.direction} is better)`];
}

/** Goes by the record. That says nothing of an iteration that was cut short. */
function seemsAtBest(loop: Loop): boolean | undefined {
  const { step, good, last } = loop.work;
  if (step) return false;
  if (isCutShort(loop)) return undefined;
  return !last || latestSnapshot(loop)?.tree === good?.tree;
}
