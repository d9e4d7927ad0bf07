// What is plotted for each iteration.
import type { History } from '../../actions/history.js';
import { linesChanged } from '../history.js';
import { type Bar, barChart } from './bar-chart.js';
import { html, type Markup, NOTHING, section } from './html.js';

type Iterations = History['iterations'];

export function plotsSection({ iterations }: History): Markup {
  if (iterations.length === 0) return NOTHING;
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
