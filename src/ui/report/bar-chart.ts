import { amount } from '../../base/format.js';
import { html, type Markup, NOTHING } from './html.js';

export interface Bar {
  iteration: number;
  /** Stacked from the bottom, each with the class that colours it. */
  parts: [kind: string, value: number][];
}

/** With more bars than this, gaps between them would only flicker. */
const MOST_SPACED = 80;

/** A bar for each iteration. The drawing stretches to any width, so its labels are HTML around it. */
export function barChart(title: Markup, bars: Bar[], ceiling = 0): Markup {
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
