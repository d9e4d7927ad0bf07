// The score, with a mark for every try and a line for the best so far.

import type { Loop } from '../../loop/loop.js';
import { findScore, type Score, type Try } from '../../work/score/state.js';
import { figure, resultLine } from '../../work/score/words.js';
import { outcomeOf } from '../score.js';
import { html, type Markup, NOTHING, section } from './html.js';

/** Places are percentages, so the drawing stretches to any width and its marks stay round. */
interface Axes {
  x(iteration: number): string;
  y(value: number): string;
  last: number;
}

const PLOT = { left: 2, width: 96, top: 12, height: 66 };
/** Tries that have no score stand in a row below the plot. */
const NO_SCORE = '94%';

export function scoreSection(loop: Loop): Markup {
  const score = findScore(loop);
  if (!score) return NOTHING;
  const values = [score.start, ...score.tries.flatMap(({ value }) => value ?? [])];
  if (score.target !== null) values.push(score.target);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const axes = axesOf(score, lowest, highest);
  const marks = score.tries.map((tried) => mark(tried, axes, outcomeOf(loop, tried.iteration) ?? ''));
  return section(
    'Score',
    html`<figure class="score"><figcaption><span>${resultLine(score)}</span></figcaption>
<svg role="img" aria-label="The score of each try">${level(score, highest, axes, -6)}${level(score, lowest, axes, 16)}
${bestLine(score, axes)}<circle class="start" cx="${axes.x(0)}" cy="${axes.y(score.start)}" r="4"><title>Start: ${figure(score, score.start)}</title></circle>${marks}</svg>
<div class="axis quiet"><span>start</span><span>iteration</span><span>${axes.last}</span></div>
<p class="quiet"><span class="tone pass">●</span> kept, ○ no gain, <span class="tone retry">●</span> failed, · no change.
The bottom row has no score. The line is the best so far, and ${score.direction} is better.</p></figure>`,
  );
}

function axesOf({ tries }: Score, lowest: number, highest: number): Axes {
  const last = tries.at(-1)?.iteration ?? 1;
  const shareOf = (value: number) => (highest === lowest ? 0.5 : (highest - value) / (highest - lowest));
  return {
    last,
    x: (iteration) => `${(PLOT.left + (PLOT.width * iteration) / last).toFixed(2)}%`,
    y: (value) => `${(PLOT.top + PLOT.height * shareOf(value)).toFixed(2)}%`,
  };
}

/** A grid line, with its label `offset` pixels below it. */
function level(score: Score, value: number, { y }: Axes, offset: number): Markup {
  const label = value === score.target ? `target ${figure(score, value)}` : figure(score, value);
  return html`<line class="grid" x2="100%" y1="${y(value)}" y2="${y(value)}"/><text y="${y(value)}" dy="${offset}">${label}</text>`;
}

function bestLine({ start, tries }: Score, { x, y, last }: Axes): Markup[] {
  const gains = tries.filter(({ outcome }) => outcome === 'kept');
  const steps = [{ iteration: 0, value: start }, ...gains];
  return steps.map(({ iteration, value = start }, index) => {
    const { iteration: until = last, value: next = value } = steps[index + 1] ?? {};
    return html`<line x1="${x(iteration)}" x2="${x(until)}" y1="${y(value)}" y2="${y(value)}"/>
<line x1="${x(until)}" x2="${x(until)}" y1="${y(value)}" y2="${y(next)}"/>`;
  });
}

function mark({ iteration, outcome, value }: Try, { x, y }: Axes, words: string): Markup {
  const radius = outcome === 'idle' ? 2 : 5;
  return html`<a href="#iteration-${iteration}"><circle class="try-${outcome}" cx="${x(iteration)}" cy="${value === undefined ? NO_SCORE : y(value)}" r="${radius}">
<title>Iteration ${iteration}, ${words}</title></circle></a>`;
}
