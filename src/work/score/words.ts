// A score in words, for the agent, the person and commit messages alike.
import { oneLine } from '../../base/text.js';
import type { Loop } from '../../loop/loop.js';
import { lastWords } from '../../loop/tags.js';
import { type Measured, pendingOf, type Score, scoreOf } from './state.js';

type Scale = Pick<Score, 'unit' | 'noise'>;

/** Digits far below the noise mean nothing, but three always stay. A score that does not vary keeps all of them. */
export function figure({ unit, noise }: Scale, value: number): string {
  const shown = noise > 0 ? rounded(value, Math.min(noise, Math.abs(value) / 10 || noise)) : value;
  return unit === '' || unit === '%' ? `${shown}${unit}` : `${shown} ${unit}`;
}

/** As in `120 ms to 90 ms (-25%)`. */
export function change(scale: Scale, from: number, to: number): string {
  const figures = `${figure(scale, from)} to ${figure(scale, to)}`;
  if (from === 0 || from === to) return figures;
  return `${figures} (${to > from ? '+' : '-'}${percent((to - from) / from)})`;
}

export function noiseWords(score: Scale & Pick<Score, 'start'>): string {
  if (score.noise === 0) return 'no noise';
  return `noise ±${score.start === 0 ? figure(score, score.noise) : percent(score.noise / score.start)}`;
}

export function comparison(score: Score, { value, against, runs, isGain }: Measured): string {
  const basis = runs.length > 1 ? `, medians of ${runs.length} runs` : '';
  if (isGain) return change(score, against, value) + basis;
  const verdict = score.noise > 0 ? 'no gain beyond the noise' : 'no gain';
  return `${verdict}: ${figure(score, value)} against the best's ${figure(score, against)}${basis}`;
}

/** The commit message for the gain in hand. */
export function gainMessage(loop: Loop): string {
  const score = scoreOf(loop);
  const gain = pendingOf(loop) as Measured;
  const paragraphs = [
    oneLine(`Improve the score from ${change(score, gain.against, gain.value)}`, 72),
    lastWords(loop.work.last?.words ?? '', 400),
    `${oneLine(score.command, 200)}: ${comparison(score, gain)}\nAt the start: ${figure(score, score.start)}, ${noiseWords(score)}`,
    `Ralph loop ${loop.id}, iteration ${loop.iteration}.`,
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

/** The result in one sentence. */
export function resultLine(score: Score): string {
  const { start, best, target } = score;
  const aim = target === null ? '' : ` The target is ${figure({ ...score, noise: 0 }, target)}.`;
  const origin = best.iteration > 0 ? `best in iteration ${best.iteration}` : 'no gain';
  const figures = best.value === start ? figure(score, start) : change(score, start, best.value);
  return `Score: ${figures}, ${origin}, ${noiseWords(score)}.${aim}`;
}

const percent = (share: number): string => `${rounded(Math.abs(share) * 100, Math.min(Math.abs(share) * 100, 1))}%`;

/** Keeps the digits down to a tenth of `step`. */
function rounded(value: number, step: number): number {
  const decimals = 1 - Math.floor(Math.log10(step));
  return Number(value.toFixed(Math.min(Math.max(decimals, 0), 100)));
}
