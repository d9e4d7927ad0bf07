// The list of tries.
import { oneLine } from '../../base/text.js';
import type { Loop } from '../../loop/loop.js';
import { lastWords } from '../../loop/tags.js';
import { pendingOf, type ScoreState, scoreOf, type Try } from './state.js';

/** So many tries keep their words, which bounds the agent's note. */
const MOST_DESCRIBED = 20;

/** The state once this iteration has had its outcome. */
export function afterTry(
  loop: Loop,
  outcome: Try['outcome'],
  why: string,
  head = loop.work.good?.head,
): Partial<ScoreState> {
  const { iteration, work } = loop;
  const score = scoreOf(loop);
  const words = work.last?.iteration === iteration ? work.last.words : '';
  const what = outcome === 'idle' ? '' : lastWords(words, 140);
  const tried: Try = { iteration, outcome, value: pendingOf(loop)?.value, why: oneLine(why, 140), what, head };

  // An iteration that a cancel has cut short is run again under the same number.
  const all = [...score.tries.filter((each) => each.iteration !== iteration), tried];
  const described = all.filter((each) => each.what).slice(-MOST_DESCRIBED);
  const tries = all.map((each) => (described.includes(each) ? each : { ...each, why: '', what: '' }));
  return { tries, pending: undefined, misses: outcome === 'kept' ? 0 : score.misses + 1 };
}

export const isJudged = (loop: Loop): boolean =>
  loop.iteration === 0 || scoreOf(loop).tries.at(-1)?.iteration === loop.iteration;
