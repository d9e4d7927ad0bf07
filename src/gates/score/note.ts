// What the agent is told of the score.
import { bullets, firstFew, quoted } from '../../base/text.js';
import type { Loop } from '../../loop/loop.js';
import { findScore, type Try } from './state.js';
import { figure, noiseWords } from './words.js';

export function rules(loop: Loop): string[] {
  const score = findScore(loop);
  if (!score) return [];
  const { command, direction, start, best, held, tries } = score;
  const lines = [
    `The score is the last number that \`${command}\` prints, and ${direction} is better. ` +
      `Best so far: ${figure(score, best.value)} (at the start ${figure(score, start)}, ${noiseWords(score)}).`,
    'Try one idea in each iteration, and begin your final reply with a line that says what it was. Ralph then measures it. ' +
      'Unless the score is better and every check passes, your changes and commits are set aside and the best files come back.',
    'Improve what is measured, and leave the way in which it is measured alone.',
  ];
  if (held.length > 0) lines.push(`A try that changes one of these is not kept: ${firstFew(held, 10).join(', ')}`);
  const described = tries.filter(({ what }) => what).map(lineOf);
  if (described.length > 0) lines.push(`Tried so far. Do not repeat these:\n${quoted(bullets(described))}`);
  return lines;
}

const lineOf = ({ iteration, outcome, why, what }: Try): string =>
  `Iteration ${iteration}, ${outcome === 'kept' ? 'kept' : 'set aside'} (${why}): ${what}`;
