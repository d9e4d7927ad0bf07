// What the gates said.

import { type Finding, placeOf } from '../../guard/finding.js';
import { examinedBy, findingFacts } from '../../guard/proof-words.js';
import { allFindings } from '../../guard/state.js';
import { detailOf, evidenceOf, resultOf, type ShownEvidence } from '../../loop/evidence.js';
import type { Loop } from '../../loop/loop.js';
import { caveatOf } from '../gate-lines.js';
import { html, listSection, type Markup, paragraph, section } from './html.js';

export function evidenceSection(loop: Loop, changedSinceJudged: boolean): Markup {
  const evidence = evidenceOf(loop, changedSinceJudged);
  const caveat = paragraph(caveatOf(loop, false), 'tone caution');
  if (evidence.length > 0) return section('Evidence', [gateList(evidence), caveat]);
  return section('Evidence', paragraph('No claim of being done stands for these files, so no gate has judged them.'));
}

export const gateList = (evidence: ShownEvidence[]): Markup => html`<ul class="card">${evidence.map(gateItem)}</ul>`;

function gateItem(evidence: ShownEvidence): Markup {
  const { gate, result, stale, detail, content = '' } = evidence;
  return html`<li class="row ${stale ? 'caution' : result}"><b>${gate}</b><span class="tone">${resultOf(evidence)}</span>
<span>${detailOf(detail)}</span><code class="quiet" title="The content that this holds for">${content.slice(0, 7)}</code></li>`;
}

/** What the guard examined, and each finding that stands under no task, with all that it takes to judge it. */
export function findingsSection(loop: Loop): Markup {
  const examined = examinedBy(loop).map((line) => html`<li>${line}</li>`);
  const findings = allFindings(loop)
    .filter(({ task = '' }) => !loop.tasks.records[task]?.iterations)
    .map(findingItem);
  return html`${listSection('Guard findings', findings)}${listSection('Examined', examined)}`;
}

export function findingItem(finding: Finding): Markup {
  const facts = findingFacts(finding).map(
    ([label, text]) => html`<div><span class="quiet">${label}</span> <code>${text}</code></div>`,
  );
  return html`<li><b>${placeOf(finding)}</b>${facts}</li>`;
}
