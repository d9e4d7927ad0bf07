// What the guard examined, and each finding with all that it takes to judge it.

import { type Finding, placeOf } from '../../guard/finding.js';
import { examinedBy, findingFacts } from '../../guard/proof-words.js';
import { allFindings } from '../../guard/state.js';
import type { Loop } from '../../loop/loop.js';
import { html, listSection, type Markup } from './html.js';

export function findingsSection(loop: Loop): Markup {
  const examined = examinedBy(loop).map((line) => html`<li>${line}</li>`);
  const findings = allFindings(loop).map(findingItem);
  return html`${listSection('Guard findings', findings)}${listSection('Examined', examined)}`;
}

function findingItem(finding: Finding): Markup {
  const facts = findingFacts(finding).map(
    ([label, text]) => html`<div><span class="quiet">${label}</span> <code>${text}</code></div>`,
  );
  return html`<li><b>${placeOf(finding)}</b>${facts}</li>`;
}
