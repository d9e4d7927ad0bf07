// The top of the report: the verdict, how the loop stands, and what it has spent.
import type { History } from '../../actions/history.js';
import { amount, dollars, oneLine, span } from '../../base/text.js';
import { pullRequestOf } from '../../github/delivery-state.js';
import { proofOf } from '../../guard/proof.js';
import { openFindings } from '../../guard/state.js';
import { type Loop, type StopReason, titleOf } from '../../loop/loop.js';
import { CHANGED_SINCE, isAboutWorkSetAside, presentVerdict } from '../gate-lines.js';
import { changesCommand, choicesFor, detailBeside, type Need, nameOf } from '../needs.js';
import { nextStep } from '../next-step.js';
import { tallyOf } from '../tasks.js';
import { counterOf, elapsedOf, statusText } from '../words.js';
import { html, listSection, type Markup, markdown, NOTHING, paragraph } from './html.js';
import { anchorOf } from './tasks.js';

const CLAIMS: Record<StopReason<'completed'>, string> = {
  promise: 'The agent promised that the work is done',
  checklist: 'Every item of the plan is ticked',
  'files-moved': 'Every file has moved',
  verified: 'The work is done by its checks',
  merged: 'The pull request is merged',
  target: 'The score has reached its target',
  best: 'The files are those with the best score',
  bypassed: 'A person accepted the work in spite of its gates',
};

export function header(history: History, needs: Need[], changedSinceJudged: boolean): Markup {
  const { loop } = history;
  const proof = proofOf(loop);
  const status = statusText(loop).replace(/^./, (letter) => letter.toUpperCase());
  return html`<header class="${proof === 'doubtful' ? 'caution' : loop.status}"><div class="quiet">Ralph loop ${titleOf(loop)} · ${status} · ${oneLine(loop.prompt, 160)}</div>
<h1>${tallyOf(loop, needs) || presentVerdict(loop, changedSinceJudged) || status}</h1>
${paragraph(explanationOf(loop, needs, changedSinceJudged), 'lines')}
${changedSinceJudged && !isAboutWorkSetAside(loop) ? paragraph(CHANGED_SINCE, 'tone caution') : NOTHING}
${findingsCaution(loop)}${pullRequestLink(loop)}${facts(history)}</header>`;
}

function explanationOf(loop: Loop, needs: Need[], changedSinceJudged: boolean): string {
  // With needs, what to type stands below them.
  if (needs.length > 0) return detailBeside(loop, needs);
  if (loop.status !== 'completed') return `${loop.detail} ${nextStep(loop, 'terminal')}`.trim();
  if (loop.reason === 'bypassed') return `${CLAIMS.bypassed}.`;
  // The headline is the count of its tasks.
  if (loop.settings.plan) return `${claimOf(loop.tasks, loop.reason)}. ${presentVerdict(loop, changedSinceJudged)}`;
  const gates = loop.work.evidence.length > 1 ? 'every gate passed' : 'no other gate was set to test that';
  return `${claimOf(loop.tasks, loop.reason)}, and ${gates}.`;
}

function claimOf({ skipped, chosen }: Loop['tasks'], reason: StopReason<'completed'>): string {
  if (chosen) return `Every task that --task names${skipped.length > 0 ? ' and that you did not skip' : ''} is done`;
  return skipped.length > 0 ? 'Every task that you did not skip is done' : CLAIMS[reason];
}

function findingsCaution(loop: Loop): Markup {
  if (openFindings(loop).length === 0) return NOTHING;
  const next = proofOf(loop) === 'doubtful' ? nextStep(loop, 'terminal') : '';
  return paragraph(next || 'There are findings to look at below.');
}

function pullRequestLink(loop: Loop): Markup {
  const url = pullRequestOf(loop);
  return url?.startsWith('https://') ? html`<p><a href="${url}">${url}</a></p>` : NOTHING;
}

function facts({ loop, iterations }: History): Markup {
  const files = new Set(iterations.flatMap(({ difference }) => difference?.files.map(({ path }) => path) ?? []));
  const items = [
    fact('Iterations', counterOf(loop)),
    fact('Time', span(elapsedOf(loop))),
    fact('Tokens', amount(loop.usage.tokens)),
  ];
  if (loop.usage.cost > 0) items.push(fact('Cost', dollars(loop.usage.cost)));
  if (files.size > 0) items.push(fact('Files touched', files.size));
  return html`<dl class="facts">${items}</dl>`;
}

const fact = (name: string, value: string | number): Markup =>
  html`<div><dt class="quiet">${name}</dt><dd>${value}</dd></div>`;

/** The tasks that need the person, and what to type about them. */
export function needsSection(loop: Loop, needs: Need[]): Markup {
  if (needs.length === 0) return NOTHING;
  const choices = choicesFor(loop, needs, 'terminal').map(([purpose, command]) => commandLine(purpose, command));
  const whatToType = html`<li>${choices}${paragraph(nextStep(loop, 'terminal'))}</li>`;
  return listSection('Needs you', [...needs.map((need) => needItem(loop, need)), whatToType]);
}

function needItem(loop: Loop, need: Need): Markup {
  // Only a question is the agent's own writing. The rest can hold a check's command, which is not Markdown.
  const why = need.kind === 'blocked' ? markdown(need.why) : paragraph(need.why);
  const command = changesCommand(loop, need.task);
  const changes = command ? commandLine('Its changes are set aside', command) : NOTHING;
  return html`<li><a href="#${anchorOf(need.task)}"><b>${nameOf(need)}</b></a>${why}${changes}</li>`;
}

const commandLine = (purpose: string, command: string): Markup => html`<p>${purpose}: <code>${command}</code></p>`;
