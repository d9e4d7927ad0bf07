import { amount } from '../../base/format.js';
import { html, type Markup } from './html.js';

export interface Bar {
  iteration: number;
  /** Stacked from the bottom, each with the class that colours it. */
  parts: [kind: string, value: number][];
}

/** A bar for each iteration. The drawing stretches to any width, so its labels are HTML around it. */
export function plot(title: Markup, bars: Bar[], ceiling = 0): Markup | false {
  const totalOf = ({ parts }: Bar) => parts.reduce((sum, [, value]) => sum + value, 0);
  const most = bars.reduce((highest, bar) => Math.max(highest, totalOf(bar)), ceiling);
  const gap = bars.length > 80 ? 0 : 0.12;
  const shapes = bars.map((bar, index) => {
    let top = 100;
    return bar.parts.map(([kind, value]) => {
      const height = (100 * value) / (most || 1);
      top -= height;
      return (
        value > 0 &&
        html`<rect class="${kind}" x="${index + gap}" width="${1 - 2 * gap}" y="${top.toFixed(2)}" height="${height.toFixed(2)}"><title>Iteration ${bar.iteration}: ${value} ${kind}</title></rect>`
      );
    });
  });
  return (
    bars.length > 0 &&
    html`<figure><figcaption>${title}<span class="quiet">max ${amount(most)}</span></figcaption>
<svg viewBox="0 0 ${bars.length} 100" preserveAspectRatio="none" role="img" aria-label="Bar chart by iteration">${shapes}</svg>
<div class="axis quiet"><span>${bars[0]?.iteration}</span><span>iteration</span><span>${bars.at(-1)?.iteration}</span></div></figure>`
  );
}
