// The report: one page with no script and no request. The verdict and its evidence come first.

import type { History } from '../../actions/history.js';
import { amount, clockTime, dollars, span } from '../../base/format.js';
import { oneLine } from '../../base/text.js';
import { pullRequestOf } from '../../gates/delivery/state.js';
import { openFindings } from '../../gates/guard/state.js';
import { proofOf } from '../../gates/proof.js';
import { verdictOf } from '../../gates/verdict.js';
import { type Loop, type StopReason, titleOf } from '../../loop/loop.js';
import type { Entry } from '../../store/journal.js';
import { linesChanged } from '../history.js';
import { counterOf } from '../list.js';
import { CHANGED_SINCE, nextStep } from '../summary.js';
import { elapsedOf, statusText } from '../words.js';
import { findingsSection } from './findings.js';
import { html, type Markup } from './html.js';
import { gateRows, iterationSection } from './iteration.js';
import { plot } from './plot.js';
import { style } from './style.js';

/** How much of the diffs is read for one page. */
export const PATCH_BYTES = 32 * 2 ** 20;

const CLAIMS: Record<StopReason<'completed'>, string> = {
  promise: 'The agent promised that the work is done',
  checklist: 'Every item of the plan is ticked',
  'files-moved': 'Every file has moved',
  verified: 'The work is done by its checks',
  merged: 'The pull request is merged',
  bypassed: 'A person accepted the work in spite of its gates',
};

export function reportOf(history: History, changedSinceJudged: boolean): string {
  const { loop, iterations, journal } = history;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>Ralph loop ${titleOf(loop)}: ${loop.status}</title><style>${style}</style></head><body>
${verdict(history, changedSinceJudged)}
<h2>Evidence</h2>${loop.work.evidence.length > 0 ? gateRows(loop.work.evidence) : html`<p>The agent never claimed to be done, so no gate ran.</p>`}
${findingsSection(loop)}
<h2>Timeline</h2><ol class="card">${journal.map(eventRow)}</ol>
${
  iterations.length > 0 &&
  html`<h2>By iteration</h2><div class="plots">${plots(history)}</div>
<h2>Iterations</h2>${iterations.map((entry) => iterationSection(loop, entry))}`
}
<h2>Prompt</h2><pre>${loop.prompt}</pre>
</body></html>
`.source;
}

function verdict({ loop, iterations }: History, changedSinceJudged: boolean): Markup {
  const files = new Set(iterations.flatMap(({ difference }) => difference?.files.map(({ path }) => path) ?? []));
  const facts = {
    Iterations: counterOf(loop),
    Time: span(elapsedOf(loop)),
    Tokens: amount(loop.usage.tokens),
    Cost: loop.usage.cost > 0 && dollars(loop.usage.cost),
    'Files touched': files.size > 0 && files.size,
  };
  const cautions = [
    changedSinceJudged && CHANGED_SINCE,
    openFindings(loop).length > 0 && 'Tests or checks were changed. See the guard findings below.',
  ];
  const url = pullRequestOf(loop);
  return html`<header class="${proofOf(loop) === 'doubtful' ? 'caution' : loop.status}"><div class="quiet">Ralph loop ${titleOf(loop)}</div>
${verdictOf(loop) && html`<p class="tone ${proofOf(loop) !== 'checked' && 'caution'}"><b>${verdictOf(loop)}</b></p>`}
<h1>${statusText(loop).replace(/^./, (letter) => letter.toUpperCase())}</h1>
<p><b>${oneLine(loop.prompt, 160)}</b></p><p>${explanation(loop)}</p>
${cautions.map((caution) => caution && html`<p class="tone caution">${caution}</p>`)}
${url?.startsWith('https://') && html`<p><a href="${url}">${url}</a></p>`}
<dl class="facts">${Object.entries(facts).map(([name, value]) => value && html`<div><dt class="quiet">${name}</dt><dd>${value}</dd></div>`)}</dl></header>`;
}

function explanation(loop: Loop): string {
  if (loop.status !== 'completed') return `${loop.detail} ${nextStep(loop, 'terminal')}`;
  if (loop.reason === 'bypassed') return `${CLAIMS.bypassed}.`;
  return `${CLAIMS[loop.reason]}, ${loop.work.evidence.length > 1 ? 'and every gate passed' : 'and no other gate was set to test that'}.`;
}

function eventRow(entry: Entry): Markup | false {
  const text = eventText(entry);
  const day = new Date(entry.at).toDateString().slice(4, 10);
  return (
    text !== undefined &&
    html`<li class="event"><time class="quiet" datetime="${entry.at}">${day} ${clockTime(entry.at)}</time><span>${text}</span></li>`
  );
}

/** The timeline holds the turning points. Plain iterations are listed further down. */
function eventText(entry: Entry): Markup | string | undefined {
  if (entry.type === 'start') return 'Started';
  if (entry.type === 'note') return entry.text;
  if (entry.type === 'rewind') return `Files rewound to checkpoint ${entry.to}`;
  if (entry.type === 'status') {
    return entry.status === 'running'
      ? 'Resumed'
      : html`<span class="tone ${entry.status}">${entry.status} (${entry.reason})</span> in iteration ${entry.iteration}. ${entry.detail}`;
  }
  const refusal = entry.type === 'gates' ? entry.evidence.find(({ result }) => result === 'retry') : undefined;
  return (
    refusal &&
    html`<a href="#iteration-${entry.iteration}">Iteration ${entry.iteration}</a> sent back by ${refusal.gate}: ${refusal.detail}`
  );
}

function plots({ iterations }: History): (Markup | false)[] {
  const planned = iterations.flatMap(({ iteration, plan }) => (plan ? [{ iteration, ...plan }] : []));
  const changes = iterations.flatMap(({ iteration, difference }) =>
    difference ? [{ iteration, parts: Object.entries(linesChanged(difference)) }] : [],
  );
  return [
    plot(
      html`<span>Tokens</span>`,
      iterations.map(({ iteration, own }) => ({ iteration, parts: [['tokens', own.tokens]] })),
    ),
    plot(
      html`<span>Lines <span class="tone pass">added</span>, <span class="tone retry">removed</span></span>`,
      changes,
    ),
    plot(
      html`<span>Plan items done</span>`,
      planned.map(({ iteration, done }) => ({ iteration, parts: [['done', done]] })),
      planned.at(-1)?.total,
    ),
  ];
}
