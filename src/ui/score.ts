// A loop's score, as people and their scripts read it.
import { findScore } from '../gates/score/state.js';
import type { Loop } from '../loop/loop.js';

/** The `score` of `--json`. */
export function scoreReport(loop: Loop) {
  const score = findScore(loop);
  if (!score) return null;
  const { start, best, unit, noise, direction, target } = score;
  const tries = score.tries.map(({ iteration, outcome, value = null }) => ({ iteration, outcome, value }));
  return { start, best: best.value, iteration: best.iteration, unit, noise, better: direction, target, tries };
}
