// The tasks that need the person, and what to type about them.
import type { Loop } from '../../loop/loop.js';
import { changesCommand, choicesFor, type Need, nameOf } from '../needs.js';
import { nextStep } from '../next-step.js';
import { html, listSection, type Markup, NOTHING, paragraph } from './html.js';
import { markdown } from './markdown.js';
import { anchorOf } from './tasks.js';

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
