// What is plotted for each iteration.
import type { History } from '../../actions/history.js';
import { amount } from '../../base/format.js';
import { linesChanged } from '../history.js';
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
