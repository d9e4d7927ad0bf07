// What is plotted for each iteration.

import type { History } from '../../actions/history.js';
import { amount } from '../../base/text.js';
import type { Loop } from '../../loop/loop.js';
import { findScore, type Score, type Try } from '../../work/score/state.js';
import { figure, resultLine } from '../../work/score/words.js';
import { linesChanged } from '../history.js';
import { outcomeOf } from '../score.js';
import { html, type Markup, NOTHING, section } from './html.js';

type Iterations = History['iterations'];

interface Bar {
  iteration: number;
  /** Stacked from the bottom, each with the class that colours it. */
  parts: [kind: string, value: number][];
}

/** With more bars than this, gaps between them would only flicker. */
const MOST_SPACED = 80;
/** Fewer bars show no trend. */
const FEWEST_PLOTTED = 8;

export function plotsSection({ iterations }: History): Markup {
  if (iterations.length < FEWEST_PLOTTED) return NOTHING;
  const plots = [tokensPlot(iterations), linesPlot(iterations), planPlot(iterations)];
  return section('By iteration', html`<div class="plots">${plots}</div>`);
}

function tokensPlot(iterations: Iterations): Markup {
  const bars = iterations.map(({ iteration, own }): Bar => ({ iteration, parts: [['tokens', own.tokens]] }));
  return barChart(html`Tokens`, bars);
}

function linesPlot(iterations: Iterations): Markup {
  const bars: Bar[] = [];
  for (const { iteration, difference } of iterations) {
    if (difference) bars.push({ iteration, parts: Object.entries(linesChanged(difference)) });
  }
  return barChart(html`Lines <span class="tone pass">added</span>, <span class="tone retry">removed</span>`, bars);
}

function planPlot(iterations: Iterations): Markup {
  const bars: Bar[] = [];
  for (const { iteration, plan } of iterations) {
    if (plan) bars.push({ iteration, parts: [['done', plan.done]] });
  }
  return barChart(html`Plan items done`, bars, iterations.findLast(({ plan }) => plan)?.plan?.total);
}

/** A bar for each iteration. The drawing stretches to any width, so its labels are HTML around it. */
function barChart(title: Markup, bars: Bar[], ceiling = 0): Markup {
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return NOTHING;
  const most = bars.reduce((highest, bar) => Math.max(highest, totalOf(bar)), ceiling);
  const gap = bars.length > MOST_SPACED ? 0 : 0.12;
  const shapes = bars.map((bar, index) => rectangles(bar, { left: index + gap, width: 1 - 2 * gap, most }));
  return html`<figure><figcaption><span>${title}</span><span class="quiet">max ${amount(most)}</span></figcaption>
<svg viewBox="0 0 ${bars.length} 100" preserveAspectRatio="none" role="img" aria-label="Bar chart by iteration">${shapes}</svg>
<div class="axis quiet"><span>${first.iteration}</span><span>iteration</span><span>${last.iteration}</span></div></figure>`;
}

const totalOf = ({ parts }: Bar): number => parts.reduce((sum, [, value]) => sum + value, 0);

function rectangles(bar: Bar, { left, width, most }: { left: number; width: number; most: number }): Markup[] {
  const shapes: Markup[] = [];
  let top = 100;
  for (const [kind, value] of bar.parts) {
    if (value <= 0) continue;
    const height = (100 * value) / most;
    top -= height;
    shapes.push(html`<rect class="${kind}" x="${left}" width="${width}" y="${top.toFixed(2)}" height="${height.toFixed(2)}">
<title>Iteration ${bar.iteration}: ${value} ${kind}</title></rect>`);
  }
  return shapes;
}

/** Places are percentages, so the drawing stretches to any width and its marks stay round. */
interface Axes {
  x(iteration: number): string;
  y(value: number): string;
  last: number;
}

const PLOT = { left: 2, width: 96, top: 12, height: 66 };
/** Tries that have no score stand in a row below the plot. */
const NO_SCORE = '94%';

/** The score, with a mark for every try and a line for the best so far. */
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
